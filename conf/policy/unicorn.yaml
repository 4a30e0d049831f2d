# A network that `rectalk train target=policy` trained.
kind: unicorn
checkpoint: ???
