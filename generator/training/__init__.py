"""`rectalk train`: a policy, a writer or a simulated user, which the other commands then load."""
