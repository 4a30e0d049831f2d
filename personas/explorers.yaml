# Talkative and curious: they volunteer a lot and wander from their topic.
mean: {openness: 0.88, extraversion: 0.85, neuroticism: 0.25}
sd: {openness: 0.08, extraversion: 0.10}
