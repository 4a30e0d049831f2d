# Each topic of the catalogue is narrowed by each of these. For the topic Green, {a_one} is "a green tea",
# {one} "green tea" and {group} "green teas".
# To name subtopics for one topic alone, add it under `topics`; then only the listed topics are used:
#
#   topics:
#     Green: [something gentle for the afternoon, a first step away from coffee]

occasions:
  - "{a_one}"
  - "a good {one}"
  - "a nice {one}"
  - "a good {one} as a treat"
  - "a really good {one}"

# Only for nouns that vocabulary.yaml marks as a pastime.
pastimes:
  - "a good {one} for tonight"
  - "a good {one} for this weekend"
  - "{a_one} for my day off"
  - "{a_one} for a rainy day"
  - "a good {one} for the holidays"
  - "{a_one} for me and my sister"
  - "{a_one} for me and a friend"
  - "{a_one} that is worth my time"
  - "{a_one} that I will remember"

# A wish with one of these phrases tells of somebody's life, so nobody with a description of their own gets it.
personal: [my day off, my sister, a friend, the holidays]

# Wishes that name no topic, also for pastimes. The search has to find the topic from their meaning.
moods:
  Comedy:
    - "{a_noun} that will make me laugh"
    - "something really funny"
    - "something silly to cheer me up"
  Horror:
    - "{a_noun} that will really scare me"
    - "something creepy and frightening"
  Thriller: ["something tense and full of suspense"]
  Romance: ["something romantic"]
  Mystery: ["{a_noun} with a puzzle that keeps me guessing"]
