# The Big Five of INSPIRED's 1,587 participants (Hayati et al., 2020), scaled to 0..1.
# Every other persona file starts from this one and lists only what it changes.

mean: {openness: 0.60, conscientiousness: 0.75, extraversion: 0.66, agreeableness: 0.81, neuroticism: 0.38}
sd: {openness: 0.14, conscientiousness: 0.18, extraversion: 0.22, agreeableness: 0.17, neuroticism: 0.24}

correlation:
  openness: {conscientiousness: -0.03, extraversion: 0.04, agreeableness: 0.19, neuroticism: 0.21}
  conscientiousness: {extraversion: 0.18, agreeableness: 0.30, neuroticism: -0.24}
  extraversion: {agreeableness: 0.42, neuroticism: -0.31}
  agreeableness: {neuroticism: -0.15}

# Scales how far traits change decisions and wording. At 0, everyone acts as the average person does.
effect: 1.0

# What the writer is told about someone well above or below the human mean.
wording:
  openness:
    high: Curious, and easily tempted by something unfamiliar.
    low: Knows what they like and sticks to it.
  conscientiousness:
    high: Careful, and wants the details before deciding.
    low: Decides on a whim and skips the details.
  extraversion:
    high: Chatty, and offers more than was asked.
    low: Reserved, and answers in few words.
  agreeableness:
    high: Warm, and softens a no.
    low: Blunt and hard to please, though not rude.
  neuroticism:
    high: Worries about choosing wrong, and qualifies what they say.
    low: Calm and sure of their own mind.
