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
