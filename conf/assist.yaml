defaults:
  - _self_
  - catalog: table # it needs ratings with a user_id
  - llm: local # only judge=llm uses it

num_users: 1000 # or all that there are
min_ratings: 20 # a user with fewer is not simulated
seed: 0
run_dir: null # null is outputs/assist-<fingerprint>
judge: taste # a fitted model; or llm

critic: true
reflect: true
questions: 3 # the most conflicts that a person is asked to settle
learn_items: 100 # a person, at most
test_items: 30
feedback_items: 10 # unrated items to give feedback on, which is experimental
profiles: null # edited lists, to use instead of learning them
mask: null # a private taste to hide behind decoys, such as Horror
study: none # roles, domains, masking or feedback
domain: null # the column of study=domains; null is the main one
ranker: mf # of study=masking and study=feedback

encoder: sentence-transformers/all-MiniLM-L6-v2 # searches the memory
templates: null # a folder whose files replace the shipped prompts
concurrency: 32
estimate: paid # show the cost before judge=llm runs on a server; or only, none
budget:
  tokens: null
  usd: null
