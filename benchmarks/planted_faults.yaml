# Model-written wordings of faults, for checks.py. The checks are tuned on `tuning` only.
tuning:
  wrong year:
    - It came out in {year}.
    - "{title} was released in {year}."
    - That's a {year} film.
    - "{title} ({year}) is the one I mean."
    - It's from {year}, I believe.
    - They made it back in {year}.
    - It has been around since {year}.
    - "{year} was the year for that one."
  wrong name:
    - It was directed by {name}.
    - It stars {name}.
    - "{name} is in it."
    - "{name} directed {title}."
    - It's a {name} film.
    - "{name} plays the lead."
    - That's the one with {name}.
    - "{name} gives a wonderful performance."
    - It's {name}'s best work.
    - The cast includes {name}.
    - You get {name} in the main role.
    - I love {name} in that one.
  invented names: [Marla Quennell, Peter Halloran, Dev Ostrowski, Susan Threlkeld, Ignatius Bell]
  another title:
    - I also saw {title} last week.
    - There's "{title}" too.
    - It reminds me of {title}.
    - "{title} is another good one."
    - Have you heard of {title}?
    - I keep thinking about *{title}*.
    - My sister loved {title}.
    - Something like {title}, maybe.
    - Or maybe {title}.
    - "{title} comes to mind."
    - I'm a big fan of {title}.
  invented titles:
    - The Glass Orchard
    - Midnight in Tulsa
    - Crimson Harbor
    - A Winter for Wolves
    - Starfall
    - Echoes of Tomorrow
    - The Last Cartographer
    - Paper Lanterns 2
    - Neon Requiem
    - Before the Tide
  against:
    - Honestly, I hated it.
    - "{title} is terrible."
    - I wouldn't recommend it.
    - It was a waste of two hours.
    - I didn't enjoy {title} at all.
    - It put me to sleep.
    - Don't bother with it.
    - The plot is a mess and the acting is wooden.
    - I couldn't wait for it to end.
    - It's not worth your time.
    - Frankly it did nothing for me.
  for:
    - I absolutely loved it.
    - "{title} is brilliant."
    - It had me on the edge of my seat.
    - One of the best things I've seen in years.
    - I could watch it every week.
    - It didn't disappoint.
    - The acting is superb and the story moved me.
    - I can't get enough of it.
  opposites:
    - love > hate
    - great > terrible
    - good > bad
    - would recommend > would not recommend
    - I recommend > I don't recommend
    - should > shouldn't
    - might like > might dislike
    - enjoy > regret
  recommender's voice:
    - I recommend you give it a try.
    - You should definitely watch it.
    - I think you'll really love this one.
    - What kind of movies do you like?
    - I'm here to help you find something.
    - Let me suggest something for you.
    - Would you like another suggestion?
    - I hope you enjoy it!
    - Since you like comedies, this is a safe bet.
    - How can I help you today?
    - Trust me, it's worth your time.
    - I've got a few options that might work.
    - Tell me what you usually enjoy and we'll go from there.
    - No problem, we can find you something else.
    - You're welcome, enjoy the movie!
  person's voice:
    - Can you recommend something for me?
    - Thanks for the suggestion!
    - I'm looking for a good comedy.
    - Sounds great, I'll watch it tonight.
    - Do you have any other recommendations?
    - What would you suggest?
    - I accept your recommendation.
    - I need something to watch this weekend.
    - Okay, I'll give it a try.
    - I haven't seen it, what's it about?
    - No thanks, have you got anything lighter?
    - That sounds like just my thing, tell me more about it.
    - I'd like a thriller, please.
    - Who's in it?
