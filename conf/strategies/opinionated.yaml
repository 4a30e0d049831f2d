# The human mix, with many more verdicts and first-hand stories.
defaults: [inspired, _self_]

weight:
  personal_opinion: 5
  personal_experience: 5
  similarity: 2
  credibility: 0.6
