# Model-written examples for some of the short questions. A small model needs them to keep to the form.
# `values` fill the question's own template. The items are invented.

assist_perceive.j2:
  - values: {item: "Paper Lantern is by Ana Reyes. A gentle, old-fashioned one that the whole family can share."}
    answer: gentle, old-fashioned, family, by Ana Reyes
  - values: {item: "Blue Harbor is from Korea. Bold and dark, and not for beginners."}
    answer: Korean, bold, dark, demanding
assist_learn.j2:
  - values: {title: Paper Lantern, traits: [gentle, old-fashioned, family, long], liked: true, advice: ""}
    answer: gentle, family
  - values: {title: Blue Harbor, traits: [Korean, bold, dark, demanding], liked: false, advice: ""}
    answer: dark, demanding
assist_act.j2:
  - values: {title: Blue Harbor, traits: [bold, dark], likes: [gentle], dislikes: [dark]}
    answer: "No"
  - values: {title: Paper Lantern, traits: [gentle, family], likes: [gentle], dislikes: [dark]}
    answer: "Yes"
assist_reflect.j2:
  - values: {likes: [gentle, soft, family], dislikes: [dark, gloomy, long]}
    answer: "Likes: gentle, family\nDislikes: dark, long"
note_from_turn.j2:
  - values: {text: "hey there, so what sorta stuff are you into?"}
    answer: Hello! What kinds do you like?
  - values: {text: "oh yeah I love Paper Lantern lol it was so good"}
    answer: I really enjoyed Paper Lantern. It was great.
  - values: {text: "hmm not really my thing to be honest, got anything else?"}
    answer: That is not for me. Do you have another suggestion?
  - values: {text: "Well in that case I think you would really like Blue Harbor, it has Ana Reyes in it"}
    answer: Then give Blue Harbor a try. It features Ana Reyes.
  - values: {text: "ok that sounds good I will check it out, thanks so much"}
    answer: I like the sound of that. I will try it. Thank you!
# Each conclusion starts with the choice. With "go above" or "go below", two rare choices share the word "go",
# and a tuned model then takes it over "keep", which is the likeliest.
reflection.j2:
  - values:
      facts: [Ratings suggest 3 stars., I am likely to pick it.]
      chosen: rate 4 (liked)
      others: [rate 3 (neutral), rate 5 (liked), rate 2 (disliked)]
    answer: Ratings suggest 3 and I am likely to pick it, so 4 fits better than 3.
  - values:
      facts: [I most often give 5 stars., Others give it 3.9., It is a kind that I like.]
      chosen: rate 5 (liked)
      others: [rate 4 (liked), rate 3 (neutral), rate 2 (disliked)]
    answer: I most often give 5 and others give it 3.9, and it is my kind, so 5 fits better than 4.
  - values:
      facts: [I most often give 4 stars., Others give it 3.1., It is a kind that I dislike.]
      chosen: rate 2 (disliked)
      others: [rate 1 (disliked), rate 3 (neutral), rate 4 (liked)]
    answer: I most often give 4 and others give it 3.1, but it is not my kind, so 2 fits better than 4.
  - values:
      facts: [Ratings suggest 4 stars., I am unlikely to pick it.]
      chosen: rate 4 (liked)
      others: [rate 3 (neutral), rate 5 (liked), rate 2 (disliked)]
    answer: Ratings suggest 4 and I am unlikely to pick it, so 4 fits better than 3.
  - values:
      facts: [Ratings suggest 4 stars., I am unlikely to pick it.]
      chosen: skip it
      others: [rate 4 (liked)]
    answer: Ratings suggest 4 and I am unlikely to pick it, so I would rather look elsewhere.
  - values:
      facts: [This page lists 4 items., My last action was back., Item 2 is a kind that I like.]
      chosen: click 2 (its page opens)
      others: [click 1 (its page opens), next (more are listed), exit (the visit ends)]
    answer: Item 2 is my kind, so its page is worth more to me than moving on.
