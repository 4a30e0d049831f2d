# Each topic of the catalogue is narrowed by each of these. For the topic Green, {a_one} is "a green tea",
# {one} "green tea" and {group} "green teas".
# To name subtopics for one topic alone, add it under `topics`; then only the listed topics are used:
#
#   topics:
#     Green: [something gentle for the afternoon, a first step away from coffee]

occasions:
  - "a good {one} for this weekend"
  - "a good {one} for the holidays"
  - "a really good {one} as a treat"
  - "{a_one} that I might have missed"
  - "{a_one} that a lot of people like"
  - "{a_one} that is actually good"
  - "{a_one} for a change"
  - "{a_one} that is a little different"

# Only for nouns that vocabulary.yaml marks as a pastime.
pastimes:
  - "a good {one} for tonight"
  - "{a_one} for my day off"
  - "{a_one} for a rainy day"
  - "{a_one} to relax with after work"
  - "a good {one} for when my friends come over"
  - "{a_one} for me and my sister"
  - "{a_one} that my partner would like too"
  - "{a_one} that is worth my time"
  - "{a_one} that I will remember"
  - "{a_one} to take my mind off things"
