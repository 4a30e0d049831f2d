defaults:
  - _self_
  - catalog: table # it needs ratings with a user_id
  - llm: local # only judge=llm uses it

num_users: 1000 # or all that there are
min_ratings: 20 # a user with fewer is not simulated
seed: 0
run_dir: null # null is outputs/browse-<fingerprint>
judge: taste # a fitted model; or llm

ranker: mf # random, popular, mf, lightgcn, multvae, or your own as MODULE:FUNCTION
site: pages # each item of a page is weighed; or shop: they click, search, rate and purchase
pages: 5
page_size: 4
test_items: 20 # a person, in each test on held-out ratings; 0 leaves them out
summaries: false # with judge=llm, describe items that have no description
hints: true # with judge=llm, tell the model what the fitted judge expects
graph_memory: false # with judge=llm, recall their ratings by the item's attributes too
self_questions: false # with judge=llm, question each choice and then keep or change it
persona_candidates: 1 # tastes tried for a person; the best fit is kept
study: none # taste, ratings, traits or causes; experimental: retraining, bubble or ab
rounds: 4 # of study=bubble
ab_results: null # for study=ab: a table of ranker and result

encoder: sentence-transformers/all-MiniLM-L6-v2 # searches the memory
templates: null # a folder whose files replace the shipped prompts
concurrency: 32
estimate: paid # show the cost before judge=llm runs on a server; or only, none
budget:
  tokens: null
  usd: null
