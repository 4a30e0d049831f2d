# Quiet and unsure: they say little, hedge and give up sooner.
mean: {neuroticism: 0.78, extraversion: 0.28}
sd: {neuroticism: 0.12, extraversion: 0.12}
