defaults:
  - _self_
  - target: policy

seed: 0
run_dir: null # null is outputs/train-<fingerprint>
device: auto # a GPU where there is one; or cpu
