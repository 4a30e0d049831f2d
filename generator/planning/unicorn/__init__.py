"""UNICORN (Deng et al., 2021) as a policy: what it sees, its network and its checkpoint."""
