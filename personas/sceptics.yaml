# Hard customers: they ask for details and turn more down.
mean: {agreeableness: 0.35, conscientiousness: 0.88, openness: 0.45}
sd: {agreeableness: 0.12, conscientiousness: 0.08}
