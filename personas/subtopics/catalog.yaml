# Each topic of the catalogue is narrowed by each of these. {group} stands for a topic's items: "green teas".
# To name subtopics for one topic alone, add it under `topics`; then only the listed topics are used:
#
#   topics:
#     Green: [something gentle for the afternoon, a first step away from coffee]

occasions:
  - "{group} for the weekend"
  - "{group} for the holidays"
  - "{group} to treat myself with"
  - "{group} that I might have missed"
  - "{group} that people rate highly"
  - "{group} that won't let me down"
  - "{group} to get me out of a rut"
  - "{group} that are a bit different"

# Only for nouns that vocabulary.yaml marks as a pastime.
pastimes:
  - "{group} for tonight"
  - "{group} for my day off"
  - "{group} for a rainy day"
  - "{group} to unwind with"
  - "{group} for when my friends come over"
  - "{group} for when my sister visits"
  - "{group} that my partner might like too"
  - "{group} that are worth the time"
  - "{group} that I'll remember afterwards"
  - "{group} to take my mind off things"
