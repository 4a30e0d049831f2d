# Questions only, as attribute-based simulators talk. Suggestions are put as questions too.
defaults: [inspired, _self_]

weight:
  credibility: 0
  personal_opinion: 0
  encouragement: 0
  similarity: 0
  offer_help: 0
  preference_confirmation: 0
  personal_experience: 0
  self_modeling: 0
  transparency: 0
  rephrase_preference: 0
