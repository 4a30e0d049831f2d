defaults:
  - _self_
  - catalog: sample

index_dir: reviews_index
index: {}
