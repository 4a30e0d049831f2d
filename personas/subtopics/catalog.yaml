# Each topic of the catalogue is narrowed by each of these. {group} stands for a topic's items: "green teas".
# To name subtopics for one topic alone, add it under `topics`; then only the listed topics are used:
#
#   topics:
#     Green: [something gentle for the afternoon, a first step away from coffee]

occasions:
  - "{group} for the weekend"
  - "{group} for tonight"
  - "{group} for my day off"
  - "{group} for a rainy day"
  - "{group} for the holidays"
  - "{group} to unwind with"
  - "{group} to treat myself with"
  - "{group} for when my friends come over"
  - "{group} for when my sister visits"
  - "{group} that my partner might like too"
  - "{group} that I might have missed"
  - "{group} that are worth the time"
  - "{group} that people rate highly"
  - "{group} that I'll remember afterwards"
  - "{group} to get me out of a rut"
  - "{group} to take my mind off things"
