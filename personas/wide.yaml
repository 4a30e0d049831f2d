# Every kind of person, in equal measure: centred, widely spread and uncorrelated. Not like any real crowd.
mean: {openness: 0.5, conscientiousness: 0.5, extraversion: 0.5, agreeableness: 0.5, neuroticism: 0.5}
sd: {openness: 0.28, conscientiousness: 0.28, extraversion: 0.28, agreeableness: 0.28, neuroticism: 0.28}
correlation:
  openness: {conscientiousness: 0, extraversion: 0, agreeableness: 0, neuroticism: 0}
  conscientiousness: {extraversion: 0, agreeableness: 0, neuroticism: 0}
  extraversion: {agreeableness: 0, neuroticism: 0}
  agreeableness: {neuroticism: 0}
