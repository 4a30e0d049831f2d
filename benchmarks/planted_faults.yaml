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
held_out:
  wrong year:
    - It hit theaters in {year}.
    - "{title} is a {year} release."
    - I remember when it premiered in {year}.
    - Not bad for something from {year}.
    - The {year} movie {title} is what I have in mind.
    - That one dates back to {year}.
    - It was one of the big hits of {year}.
    - Fun fact, it was shot and released in {year}.
  wrong name:
    - "{name} was behind the camera for it."
    - The director is {name}.
    - "{name} has the starring role."
    - "{title} features {name}."
    - It's got {name} in it.
    - "{name} steals every scene."
    - "{name}'s direction really stands out."
    - You'll spot {name} as the hero.
    - It comes from director {name}.
    - "{name} carries the whole thing."
  invented names: [Corin Ashdown, Helen Vasquez-Moore, Tobias Renner, Priya Lindqvist, Mark Delacourt]
  another title:
    - "{title} was on last night as well."
    - Then again, there is always {title}.
    - A friend keeps telling me about {title}.
    - Did you ever catch {title}?
    - It's in the same league as {title}.
    - My all-time favorite is '{title}'.
    - I nearly picked {title} instead.
    - "{title} would make a fine double bill."
    - Speaking of which, {title} is streaming now.
    - Nothing beats {title}, though.
  invented titles:
    - The Salt Merchant
    - Harbor of Lies
    - Nightglass
    - A Quiet Reckoning
    - Seven Doors to Cairo
    - The Lighthouse Keeper's Daughter
    - Iron Meridian
    - Summer at Willow Creek
    - Velocity 9
    - Whispers in the Static
  against:
    - I found it dull from start to finish.
    - "{title} was a huge letdown."
    - I'd steer clear of it.
    - I regret ever pressing play.
    - To be honest, it's overrated.
    - I turned it off halfway through.
    - "{title} really wasn't for me."
    - The jokes fall flat and the pacing drags.
    - I can't say I liked it.
    - I want my evening back.
  for:
    - I adored every minute of it.
    - "{title} is a masterpiece."
    - It blew me away.
    - I'd happily see it again.
    - It's an absolute joy.
    - I was glued to the screen.
    - The writing is sharp and the cast is wonderful.
    - It's easily in my top five.
  opposites:
    - awesome > awful
    - amazing > dreadful
    - great > lousy
    - good > poor
    - funny > boring
    - best > worst
    - highly recommend > cannot recommend
    - will like > will not like
    - love > can't stand
  recommender's voice:
    - I'd suggest starting with that one.
    - You really ought to see it.
    - I bet you'd enjoy it.
    - Which genres do you usually go for?
    - I'd be happy to help you choose.
    - Here's a pick that should suit you.
    - Shall I line up another option?
    - Enjoy the show, and come back any time!
    - Given your taste, this should be a winner.
    - What are you in the mood for tonight?
    - Put it at the top of your list.
    - If that one doesn't appeal, I have plenty more.
    - Glad I could be of service.
  person's voice:
    - Could you point me to something good?
    - I really appreciate the tip.
    - I'm after a scary one for tonight.
    - Perfect, I'll go with that.
    - Any other ideas?
    - Which one would you pick for me?
    - You've talked me into it.
    - I can't decide what to watch.
    - Hmm, never heard of it. Is it any good?
    - Not my cup of tea, what else is there?
    - Find me a romance, please.
    - That's going straight on my watchlist, thanks!
