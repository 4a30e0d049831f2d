# The phrase book: for each kind of part, its `goal` (for brief=open) and the ways to put it as a `note`.
#
# In both, (a|b) picks one, and choices nest. {it} is the title where it must be said, and "it" otherwise; {of_it} is
# " of" and that title, or nothing. {group} is "green teas", {one} "green tea" and {a_one} "a green tea". Notes under `when` join the others when the
# context has that formality, familiarity or medium, the run has that style, or the noun is a `pastime`, a
# `story` or `goods`. `attributed` replaces the entry under voice=attributed. {limit} is a whole sentence from limits.yaml,
# and {wanted} is "a dress in size XL for $50 or less". A file of your own need only list the kinds that it changes.

# The recommender: opening and closing

hello:
  goal: (Say hello|Greet them).
  notes: ["(Hi|Hello|Hi there|Hello there)(!|!|.)", "(Hi|Hello)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["(Hello, and welcome.|Good afternoon.)"]
    friends: ["(Hey, it's been a while!|Hey!)"]
    acquaintances: ["(Hi|Hello) again!"]
    phone call: ["Hi, glad you called!"]
    face to face: ["Hi, good to see you!"]
how_are_you:
  goal: (Ask how they are|Ask how they are|Ask about their day).
  notes: ["How are you( today| doing| doing today|)?", "How is your (day|week)( going|)?"]
  when:
    casual: ["How's it going?"]
reply:
  goal: 'Respond kindly to their remark.'
  notes: ["{words}"]
offer_help:
  goal: (Offer to find them {a_noun}|Say that you are here to recommend {a_noun}|Offer a recommendation).
  notes:
    - "I can help you (find|pick|pick out) {a_noun}( today|)."
    - "I (am|would be) (happy|glad) to (recommend|help you find) {a_noun}."
    - "I'm here to (give you|help you with) {a_noun} recommendation( today|)."
    - "Let's find a good {noun} for you."
    - "I hear you are looking for {a_noun}, and I can help."
can_help:
  goal: (You can help|You will be able to find something|You have some recommendations).
  notes:
    - "(Sure, |Of course, |Ok, |)I can (definitely |)help( you|) with that."
    - "I would (be happy|love) to help."
    - "(Sure|Ok), (I can do that|let's see what we can find)."
    - "I think I can help( you out|)."
none_flawless:
  goal: Warn that the rest that you have in mind all get some complaints about the {aspect} too.
  notes: ["(To be honest, the|The) rest that I have in mind all get some complaints about the {aspect} too."]
nothing_better:
  goal: Admit that you have nothing better, since reviewers also fault the {aspect} of the rest that you had in mind.
  notes:
    - "(Sorry,|I'm afraid) I have nothing better. The rest that I had in mind (get|have) complaints about the {aspect} too."
nothing_left:
  goal: Admit that you have nothing else that fits what they asked for.
  notes:
    - "I'm (sorry|afraid) I have nothing else that fits what you asked for."
    - "Sorry, that was the last one I have that fits."
enjoy:
  goal: (Hope that they like {title}|Tell them to enjoy it|Predict that they will love {title}|Hope that they enjoy the {noun}).
  notes:
    - "(I hope|Hope) you (enjoy|like|love) {it}!"
    - "I (really |)think you (will|are going to) (love|like|enjoy) {it}(.|!)"
    - "I'm sure you will (like|enjoy) {it}."
  when:
    story: ["(I hope|Hope) you (enjoy|like) the {noun}!", "(Enjoy|Have fun with) the {noun}!"]
    goods: ["I hope {it} works out (well |)for you!"]
glad:
  goal: (Be glad that you found something|Be glad that they like the recommendation).
  notes: ["I'm glad we found something.", "(Glad|I am glad) I could help!"]
me_too:
  goal: (You want to {try} {title} again yourself|Say that you may {try} {title} again soon|All this talk has put you in the mood for {title}).
  notes:
    - "I (might|may have to|think I will) {try} {it} again (myself|too|soon|this weekend)."
    - "Now I want to {try} {it} again(| too| myself)."
sorry:
  goal: (Regret|Say sorry) that nothing suited them, without pushing.
  notes:
    - "Sorry I (couldn't|could not) find (the right one|anything) (for you|today)."
    - "(That's too bad|Oh well), sorry (we had no luck|I wasn't more help)."
let_go:
  goal: Let them go kindly.
  notes: ["(No problem|That's okay|Ok|No worries), (take care|have a good day)."]
come_back:
  goal: Offer (more recommendations|to try again) another time.
  notes:
    - "I can help (you |)again (any time|another day)."
    - "(Come back|Ask me again) any time and (I'll|I will) find you something."
welcome:
  goal: (A short goodbye|Wish them a good day|Say that it was nice to talk).
  notes:
    - "(Take care|Have a good one|Bye)!"
    - "Have a (good|great|nice) (day|weekend)(!|.)"
    - "(It was nice|Nice|It was great) (talking to|chatting with) you(!|.)"
  when:
    formal: ["It was a pleasure, goodbye."]
    casual: ["(See you|Talk to you later)!"]
welcome.thanked:
  goal: (Answer their thanks briefly|Thank them in return|Answer their thanks with a goodbye|Wish them a good day|Say that you enjoyed the chat).
  notes:
    - "(You're welcome|You are welcome|No problem|You're very welcome)(!|.)"
    - "(You're welcome|You are welcome|Of course), (have a (good|great|nice) (day|one)|take care|bye)!"

# The recommender: reacting

ack:
  goal: (Acknowledge that in a word or two|React to that).
  notes: ["(Ok|Okay|Got it|I see|Alright|Oh ok|Ah ok|Good to know)."]
  when:
    formal: ["Understood."]
ack.pleased:
  goal: (Be pleased, in a word or two|React to that warmly).
  notes: ["(Great|Nice|Oh nice|Ok great|Awesome|Oh good)(!|.)", "(Ok|Okay|Alright)."]
  when:
    casual: ["(Cool|Ok cool|Oh cool)(!|.)"]
ack.refused:
  goal: (Accept that|Show that you understand), in a word or two.
  notes:
    - "(Ok|Okay|Oh ok|Alright|I see)(, no problem||)."
    - "(Fair enough|That's fair|I understand|Got it)."
ack.seen:
  goal: Acknowledge that in a word or two.
  notes: ["(Oh|Ah), (ok|I see|okay).", "(Oh ok|Ah ok|Good to know)."]
ack.lukewarm:
  goal: Since they are not keen on those, say that you will look at the others first.
  notes: ["(Ok|Okay|Alright), then (I will|I'll|let me) look at the other ones first."]
ack.doubt:
  goal: (Acknowledge the doubt|Show that you understand), in a word or two.
  notes: ["(I understand|That's fair|I get that|I see|Ok|Yeah, I get it)."]
ack.glad:
  goal: Be pleased, in a word or two.
  notes: ["(Great|Perfect|Awesome|Ok great|Good|Sounds good)(!|!|.)"]
  when:
    casual: ["(Nice|Cool)!"]
    formal: ["(Wonderful|Excellent)."]
same_taste.positive:
  goal: Share their taste for {group}.
  notes:
    - "(Oh |)I (love|like|like|enjoy) {group} (too|as well)(!|.)"
    - "I am a (big |)fan of {group} (myself|too|as well)."
    - "I am always up for a good {one} too."
  attributed:
    goal: Say that plenty of people share their liking for {group}.
    notes: ["(Plenty|A lot) of people love {group} too.", "You're not alone in liking {group}."]
same_taste.negative:
  goal: Share their dislike of {group}.
  notes:
    - "(I'm|I am|I am) not (into|a fan of|a big fan of|big on) {group} either."
    - "(Same here|Me neither), I don't really {try} {group}."
  attributed:
    goal: Say that plenty of people avoid {group} as well.
    notes: ["(Plenty|A lot) of people skip {group} too.", "You're not alone in avoiding {group}."]
agree.positive:
  goal: 'Agree that {title} is good. Your own reason: "{quote}"'
  notes:
    - "(Oh |Yeah |)I (liked|loved|enjoyed) ({it}|that one) (too|as well), {passage}"
    - "(I agree|I liked it too), {passage}"
    - "({it}|That) (was|is) a (good|great|good) (one|{noun}), {passage}"
    - "I thought {it} was (great|really good) too, {passage}"
  attributed:
    goal: 'Say that a reviewer liked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer (liked|loved) {it} too, and (said|wrote): "{quote}"']
agree.negative:
  goal: 'Agree that {title} is poor. Your own reason: "{quote}"'
  notes:
    - "(Yeah |)I (didn't|did not) (like|enjoy|care for) ({it}|that one) either, {passage}"
    - "(I'm with you there|I agree|Same here|I know what you mean), {passage}"
    - "I was not a fan of {it} either, {passage}"
  attributed:
    goal: 'Say that a reviewer disliked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer didn''t like {it} either, and (said|wrote): "{quote}"']
differ.positive:
  goal: 'Gently disagree: you liked {title}. Your own reason: "{quote}"'
  notes:
    - "(Oh really? |)I actually (liked|enjoyed) ({it}|that one), {passage}"
    - "I thought {it} was pretty good, {passage}"
  attributed:
    goal: 'Mention that a reviewer liked {title}, and pass on their point as theirs: "{quote}"'
    notes: ['One reviewer liked {it}, though, and said: "{quote}"']
differ.negative:
  goal: 'Gently disagree: you did not like {title}. Your own reason: "{quote}"'
  notes:
    - "I (actually|honestly) (didn't|did not) (like|enjoy) ({it}|that one), {passage}"
    - "I was not a (big |)fan of {it} myself, {passage}"
  attributed:
    goal: 'Mention that a reviewer disliked {title}, and pass on their point as theirs: "{quote}"'
    notes: ['One reviewer didn''t like {it}, though, and said: "{quote}"']
rephrase.positive:
  goal: Restate, not as a question, that they like {group}.
  notes:
    - "(So|Ok so) you (like|enjoy|are into) {group}."
    - "(It sounds like|So) you are a fan of {group}."
rephrase.negative:
  goal: Restate, not as a question, that {group} are out.
  notes: ["(So|Ok so) no {group} for you.", "No {group}, then.", "I will stay away from {group}."]
rephrase.limit:
  goal: Restate, not as a question, that they need {wanted}.
  notes: ["(So|Ok so) you (need|want) {wanted}.", "(Ok|Got it), {wanted}."]

# The recommender: asking

ask.kind:
  goal: Ask (what kind of {nouns} they like|what type of {noun} they want to {try}|what sort of {nouns} interest them now|what they are in the mood for).
  notes:
    - "(So what|What|What) (kind|kind|type|sort) of {noun} are you (looking for|interested in)( today|)?"
    - "What are you looking for( today|)?"
  when:
    pastime:
      - "(So what|What|What) (kind|type|sort) of {noun} are you in the mood for( today|)?"
      - "What (kind|type) of {noun} (do you want|would you like) to {try}?"
      - "What (kind|type) of {nouns} are you looking for( today|)?"
ask.facet:
  goal: To narrow your ideas, ask (whether they also like|whether they would be open to|what they think of|whether they are a fan of) {group}.
  notes: ["Do you (also |)(like|enjoy) {group}?", "Are you a fan of {group}( too|)?"]
ask.habit:
  goal: You have some {group} in mind. Ask whether they (like to|ever) {try} those.
  notes: ["Do you (often|ever) {try} {group}?"]
ask.blend:
  goal: (To narrow your ideas, ask|You could pick one that is also {a_one}, so ask|Before you pick, ask) (whether they also like|whether they would be open to|what they think of|whether they ever {try}|whether they are a fan of) {group}.
  notes:
    - "(Some|A few) of the ones I have in mind are also {group}. (Do you like those|Are you a fan of those)?"
    - "I could pick one that is also {a_one}. Do you (like|enjoy) those?"
ask.history:
  goal: Ask (for the last good {one} that they {tried}|for their favorite {one}|for one of their favorite {group}|whether they have {have_tried} any good {group} recently|which {group} they have enjoyed).
  notes:
    - "Have you {have_tried} any good {group} (lately|recently)?"
    - "What is a good {one} you (have {have_tried}|{tried} recently)?"
    - "What is {a_one} you have {have_tried} (and|that you) (liked|really liked|enjoyed)?"
    - "What is (your favorite|the best) {one} (that |)you have {have_tried}?"
    - "Can you tell me {a_one} you {tried} that you liked?"
ask.letdown:
  goal: Ask for {a_noun} that they {tried} and did not like.
  notes:
    - "Have you {have_tried} (any|anything) (lately |)that you (did not|didn't) like?"
    - "What (is|was) the last bad {noun} you {tried}?"
ask.avoid:
  goal: Ask what kind of {noun} they dislike.
  notes: ["Is there any (kind|type) of {noun} (that |)you (don't|do not) like?"]
ask.name:
  goal: Ask (for their favorite {column}, if any|whether there is any {column} that they like).
  notes: ["Do you have a favorite {column}?", "Is there any {column} (that |)you like?"]
ask.why.positive:
  goal: Ask why they enjoyed {title}.
  notes:
    - "What did you (like|enjoy) (most |the most |)about ({it}|that one|that {noun})?"
    - "What was it about ({it}|that one) that you liked?"
    - "Why did you like {it}( so much|)?"
ask.why.negative:
  goal: Ask what they disliked about {title}.
  notes: ["What (didn't you|did you not) like about ({it}|that one)?", "What was wrong with {it}?"]
ask.limit:
  goal: 'Find out: {limit}'
  notes: ["{limit}"]
ask.musts:
  goal: Ask for any other requirements.
  notes:
    - "Is there anything else (that matters to you|it needs to have|I should keep in mind)?"
    - "Do you have any other requirements?"

# The recommender: suggesting

search:
  goal: (Signal that a recommendation is coming|Say that you know just the {noun}|Say that you have an idea).
  notes:
    - "I (think I |might |)have (an idea|a good one|just the {noun}|one|a recommendation) for you."
    - "Let me (think|see what I can find)( for a second|)."
    - "I (think I |)know (a good one|just the one|one you might like)."
search.again:
  goal: Signal that a different recommendation is coming.
  notes:
    - "Let me (try|find you|think of) (another one|something else)."
    - "I (do |)have (another one|one more|another idea|another {noun})( for you| in mind|)."
basis:
  goal: Explain that, going by what they told you, you are looking for {wanted}.
  notes: ["(Based on|Going by) what you (told me|said), I am looking for {wanted}."]
pitch.urge:
  goal: (Say that you would recommend {title}|Tell them to check out {title}|Suggest {title}, which they might like|Give {title} as your recommendation).
  notes:
    - "I think you (would|will|might) (really like|like|love) {title}."
    - "I (would |would |)recommend {title}( to you| for you|)."
    - "My recommendation (for you |)(is|would be) {title}."
    - "{title} (would|might) be a good one for you."
  when:
    pastime:
      - "(I think you|You) (should|should really|should definitely) ({try}|check out) {title}."
      - "(You could|Maybe) give {title} a (try|shot)."
      - "There is {a_noun} called {title} that I think you (would|will|might) (like|enjoy)."
    goods: ["(Take|Have) a look at {title}.", "{title} (could|might) be just right."]
pitch.because:
  goal: Recommend {title} for their taste in {group}.
  notes:
    - "Since you like {group}, (I would recommend|you might (like|enjoy)|I think you will like) {title}."
pitch.liked:
  goal: Recommend {title} as a follow-up to {other}.
  notes:
    - "(Since|If) you (liked|enjoyed) {other}, (I would recommend|you might like|I think you will like|you should {try}) {title}."
pitch.tried:
  goal: Bring up {title} by asking whether they have (ever |){have_tried} it.
  notes:
    - "Have you (ever ||){have_tried} (the {noun} ||){title}?"
    - "Have you {have_tried} {title} (yet|before|by any chance)?"
    - "Did you (ever |get to |){try} {title}?"
    - "(How|What) about {title}, have you {have_tried} (it|that|that one)?"
pitch.thoughts:
  goal: Propose {title}, as a question.
  notes: ["(What|How) about {title}?", "(How would you feel|What do you think) about {title}?"]
pitch.fact:
  goal: "Propose {title}: it {fact}."
  notes:
    - "There is one called {title} that {fact}."
    - "(One option is|There's) {title}, (which|it) {fact}."
pitch.self:
  goal: Propose {title} as a favorite of your own.
  notes:
    - "If it were me, I would (go with|pick) {title}."
    - "One of my favorites is {title}."
  when:
    pastime:
      - "I (love|really like) {title}, and I (want|am planning) to {try} it again( soon|)."
      - "I love {title}, I could {try} it over and over."
pitch.experience:
  goal: Propose {title} by telling of when you {tried} and enjoyed it.
  notes:
    - "I {tried} {title} (a while ago|last month|recently) and (I |)(loved it|liked it a lot|thought it was great), so that is my suggestion."
    - "(How|What) about {title}? I {tried} it (a while ago|last month|recently) and (loved it|really liked it)."
link.shared:
  goal: "Link {title} to {other}: it too {fact}."
  notes: ["(Like|Just like) {other}, {it} {fact}."]
link.fans:
  goal: Fans of {other} tend to enjoy {title}.
  notes: ["(A lot of people|People) who liked {other} (also like|also enjoy|tend to like) {it}."]
options:
  goal: Announce {words} options.
  notes: ["I have {words} (options|ideas|suggestions) for you.", "I can think of {words} that (would|could) work."]
options.each:
  goal: Each of them {fact}.
  notes: ["Each (one |of them |){fact}."]
option:
  goal: "Offer {title}: it {fact}."
  notes: ["{title} {fact}."]
which:
  goal: Ask which interests them.
  notes: ["Which one sounds (better|good) to you?", "(Would|Could) one of those work( for you|)?", "Does one of those interest you?"]
remaining:
  goal: Recommend {title}, the option that remains.
  notes: ["Then I would go with {title}.", "(In that case|Then), I (would |)recommend {title}."]
now_fits:
  goal: Then {title} will work for them.
  notes: ["(Then|In that case,) {it} (should|would) work for you.", "Then I think {it} is a good choice."]
no_pressure:
  goal: They need not take it; you can look for another.
  notes: ["No pressure, I can look for something else if you like."]
no_match:
  goal: Admit that you do not have {wanted}.
  notes: ["(Sorry|I'm sorry|Unfortunately), I (don't|do not) have {wanted}.", "I'm afraid I (can't|could not) find {wanted}."]
no_match.more:
  goal: Admit that you do not have {another}.
  notes: ["(Sorry|I'm sorry|Unfortunately), I (don't|do not) have {another}."]
no_name:
  goal: Admit that you have no {group} that match their request.
  notes:
    - "(Sorry|Unfortunately), I (don't|do not) have any {group} to suggest that match what you asked for."
    - "I looked for {group}, but I (couldn't|could not) find one to suggest that matches what you asked for."
nearest:
  goal: Offer {title} as the closest that you have.
  notes: ["The closest {words} I (have|found) is {title}."]
nearest.but:
  goal: "Offer {title} as the closest {words} that you have, with its shortfall: it {fact}."
  notes: ["The closest {words} I (have|found) is {title}, (but it|which) {fact}."]
nearest.next:
  goal: "Admit that nothing fits in full, and offer {title} as the next closest, with its shortfall: it {fact}."
  notes: ["The next closest is {title}, (but it|which) {fact}."]
fact:
  goal: "Fact: {title} {fact}."
  notes: ["{it} {fact}."]
fact.yes:
  goal: "Answer yes: {title} {fact}."
  notes: ["Yes, {it} {fact}."]
fact.no:
  goal: "Answer no: {title} {fact}."
  notes: ["No, {it} {fact}."]
fact.unknown:
  goal: Admit that you have no information on the {column} of {title}.
  notes: ["(Sorry, |)I (don't|do not) have any information on the {column} for {it}."]
contrast:
  goal: "Set {title} apart from the others: it {fact}."
  notes: ["{title} {fact}."]
gist:
  goal: 'Tell briefly what {title} is about: "{gist}"'
  notes: ["(Basically|So basically|In short), {gist}"]
  when:
    pastime: ["As for {it}, {gist}", "{gist}", "{gist}"]
    # A shop's description is seldom a whole sentence.
    goods: ['The (description|listing){of_it} says: "{description}"', 'Here is how {it} is described: "{description}"']
    story: ["In {it}, {gist}", "In {it}, {gist}", "In {it}, {gist}"]
opinion: &opinion
  goal: 'Your own view of {title}: "{quote}"'
  notes:
    - "{passage}"
    - "{passage}"
    - "{passage}"
    - "(Honestly|I have to say|To me), {passage}"
    - "As for {it}, {passage}"
  attributed:
    goal: 'Pass on what a reviewer said of {title}, as their view: "{quote}"'
    notes: ['One reviewer{of_it} (said|wrote|says): "{quote}"', 'A review{of_it} says: "{quote}"']
verdict:
  <<: *opinion
  notes:
    - "I (liked|loved|really like) {it}, {passage}"
    - "I (think {it} is|thought {it} was) (good|great|really good), {passage}"
drawback:
  goal: 'Pass on a reviewer''s complaint about {title}, as theirs, and do not talk it away: "{quote}"'
  notes: ['One reviewer{of_it} had a complaint: "{quote}"', 'One review{of_it} did say: "{quote}"']
no_view:
  goal: Admit that you cannot tell them more than you have about {title}.
  notes:
    - "Sorry, I can't (really |)tell you much more about {it}."
    - "I (don't|do not) know enough about {it} to say."
experience:
  goal: (Tell of when you {tried} and enjoyed {title}|Say that you have {have_tried} {title}, and that it was great|Say that you have {have_tried} {title} more than once|Say that you have {have_tried} {title}, and how good it was), with no facts about it.
  notes:
    - "I {tried} {it} (last year|a while ago) and (loved it|really liked it)."
  when:
    pastime:
      - "I (have|have actually) {have_tried} {it} (twice|a few times|more than once)( myself|)."
      - "I {tried} {it} (with my family|with a friend) and (we|I) (loved it|really liked it)."
reviews.for:
  goal: "Answer from the reviews of {title}: {tally} the {aspect}."
  notes: ["{tally} the {aspect}.", "{tally} the {aspect}{of_it}.", "Good news, {tally} the {aspect}."]
reviews.against:
  goal: "Answer honestly from the reviews of {title}: {tally} the {aspect}{complaint}."
  notes: ["To be honest, {tally} the {aspect}{complaint}.", "{tally} the {aspect}{of_it}{complaint}."]
reviews.mixed:
  goal: "Answer that the reviews of {title} are split on the {aspect}: {for} for and {against} against."
  notes: ["The reviews{of_it} are (mixed|split) on the {aspect}, with {for} for and {against} against."]
reviews.silent:
  goal: Admit that the reviews of {title} do not say whether the {aspect} {is} good.
  notes: ["(Sorry, the|The) reviews{of_it} (don't|do not) say whether the {aspect} {is} good."]
quote:
  goal: 'Pass on one reviewer''s words about {title}, as theirs: "{quote}"'
  notes: ['(One reviewer|A reviewer) (says|said|wrote): "{quote}"', 'One review{of_it} says: "{quote}"']
urge:
  goal: (Encourage them to {try} {title}|Say that you would recommend {title}|Predict that they would like {title}|Say that {title} is worth checking out).
  notes:
    - "I (really |)think you (would|will|might) (like|like|love) {it}(.|!)"
    - "{it} (sounds|seems) like (a good fit for you|something you would like)."
    - "I (highly|definitely|would really) recommend {it}(.|!)"
  when:
    pastime:
      - "You should (definitely |really |)(give {it} a (try|shot)|check {it} out|{try} {it})."
      - "{it} is (definitely |really |)worth {trying}."
confirm:
  goal: Ask whether (they would like to {try} {title}|they would be interested in {title}|that sounds like something for them|they will take the recommendation).
  notes:
    - "(Do you want|Would you like) to go with ({it}|that one)?"
    - "Does ({it}|that) sound (good|good to you|like something you would like)?"
    - "Would you be interested in ({it}|that one|that)?"
    - "(Would|Will) {it} work for you?"
  when:
    pastime:
      - "(Do you want|Would you like) to ({try} ({it}|that one)|check ({it}|that one) out)?"
      - "Is that something you would (like to {try}|be interested in)?"
thoughts:
  goal: Ask what they think about {title}.
  notes: ["What do you think( of {it}| about that one|)?", "How does ({it}|that) sound( to you|)?"]

# Under retrieval=none these stand in for any part that would quote a review.

bare.positive:
  goal: Say that {title} is good, and give no reason.
  notes: ["I think {it} is (really |pretty |)good.", "{it} is a (good|great) (one|{noun})."]
  attributed:
    goal: Say that people like {title}, and give no reason.
    notes: ["People (really |)(like|love) {it}."]
bare.negative:
  goal: Say that {title} is not very good, and give no reason.
  notes: ["I (don't think {it} is very good|think {it} is pretty bad).", "{it} is not (that|very) good."]
  attributed:
    goal: Say that some people dislike {title}, and give no reason.
    notes: ["Some people (really |)dislike {it}."]

# The person: arriving

hi:
  goal: (Say hello|Greet them).
  notes: ["(Hi|Hello|Hi there)(!|!|.)", "(Hi|Hello)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["(Hello|Good afternoon)."]
    friends: ["Hey!"]
    acquaintances: ["Hi again!"]
react:
  goal: React briefly.
  notes: ["(Oh|Ah) (ok|okay|I see).", "(Ok|Okay|I see|Interesting)."]
  when:
    casual: ["Oh ok."]
react.agreed:
  goal: Be glad, briefly, that they agree.
  notes: ["(Yeah|Right|I know|Exactly)(.|!)"]
mood:
  goal: 'Say how you are: "{words}"'
  notes: ["{words}"]
where:
  goal: Mention that you are {words}.
  notes: ["(I'm|I am|I am) (just |){words} (right now|today|at the moment)."]
time:
  goal: 'Let them know: "{words}"'
  notes: ["{words}"]
want:
  goal: (Ask for|Say that you would like|Ask for a recommendation of|Say that you are trying to find) {words}.
  notes:
    - "(I'm|I am|I am) (looking for|looking for|trying to find|hoping to find) {words}."
    - "I (need|want|would like) {words}."
    - "(Can|Could) you (help me find|recommend|suggest) {words}?"
  when:
    formal: ["I would like to find {words}, please."]
    pastime:
      - "(I'm|I am) in the mood for {words}."
      - "(I'd|I would) like to {try} {words}."
      - "Do you have any recommendations for {words}?"
want.sentence:
  goal: 'Say what you have come for: "{sentence}"'
  notes: ["{sentence}"]
want.topic:
  goal: Ask for {group}.
  notes: ["(I'm|I am|I am) looking for (a good {one}|{a_one}).", "I (want|would like) {a_one}."]
narrow:
  goal: "Narrow that down: {words}."
  notes: ["(I would like|What I want is|I was hoping for|I need) {words}."]
city:
  goal: Say that you only want {group}, since that is where you are.
  notes: ["It (has|needs) to be {a_one}.", "I would like to stick to {group}."]
limit:
  goal: 'State your requirement: {limit}'
  notes: ["{limit}"]
limit.answer:
  goal: 'Answer with your requirement: {limit}'
  notes: ["{limit}"]
limit.late:
  goal: 'Your reason is a requirement that you had not mentioned: {limit}'
  notes: ["I should have (said|mentioned) this( before| earlier|). {limit}", "I forgot to (say|mention) something. {limit}"]
limit.decided:
  goal: 'Say that hearing this has made up your mind: "{limit}"'
  notes: ["(Hearing that helps me decide|That helps me make up my mind). {limit}"]
limit.none:
  goal: 'Answer: {limit}'
  notes: ["{limit}"]
limit.unsure:
  goal: You have not decided on that.
  notes: ["I (haven't|have not) (really |)(thought about that|decided) yet.", "I am not sure, let me see what you have first."]
limit.no_more:
  goal: Answer that there is nothing else.
  notes: ["No, (that's all|that is it|I think that covers it|nothing else)."]
loosen:
  goal: 'Loosen your requirement: {limit}'
  notes: ["(Ok|Alright|Hmm, ok). {limit}"]
drop:
  goal: Drop your requirement for {one_with}.
  notes: ["(Ok|Alright|That's ok), it (doesn't|does not) have to be {one_with}."]
hold:
  goal: Turn {title} down, since you do need {one_with}.
  notes: ["(No|Sorry), {it} won't work for me, I really (do |)need {one_with}."]
prefer:
  goal: "Your reason: you like {group}, and would prefer that."
  notes: ["I (really like|love) {group}, so I would (prefer|rather have) one of those.", "I would like it to be {a_one} as well."]

# The person: tastes

like:
  goal: Add your taste for {group}.
  notes:
    - "I also (like|like|love|enjoy) {group}."
    - "I (like|love|enjoy) {group} (too|also|as well)."
    - "(I'm|I am|I am) also (into|a fan of|a big fan of) {group}."
like.unasked:
  goal: Volunteer your taste for {group}.
  notes:
    - "(Oh and|By the way,|If it helps,) I also (like|love|enjoy) {group}."
    - "I (really |)(like|love) {group} (too|as well)."
    - "I am also a (big |)fan of {group}."
dislike.unasked:
  goal: Volunteer your dislike of {group}.
  notes:
    - "(Oh and|By the way,|Just so you know,) I (don't|do not) like {group}."
    - "I am not a (big |)fan of {group} though."
like.instead:
  goal: Offer your taste for {group} instead.
  notes: ["But I do (like|love|enjoy) {group}.", "I do (like|love|enjoy) {group}( though|)."]
like.answer:
  goal: Answer with your taste for {group}.
  notes: ["I (like|love|always enjoy|like) {group}.", "(Probably|I would say) {group}, I love those."]
like.welcome:
  goal: Be pleased, since you like {group}.
  notes: ["Oh(,|) I (love|really like) {group}!"]
dislike:
  goal: Add your dislike of {group}.
  notes:
    - "I (don't|do not) (like|care for) {group}( though|)."
    - "Just no {group}, please."
    - "(I'm|I am|I am) not (into|a fan of|a big fan of) {group}( though|)."
dislike.answer:
  goal: Answer with your dislike of {group}.
  notes:
    - "I (really |)(don't|do not) (like|care for) {group}."
    - "I (can't stand|stay away from|hate) {group}."
    - "I have never liked {group}."
    - "(I'm|I am|I am) not a (big |)fan of {group}."
dislike.too:
  goal: Add that you do not like {group} either.
  notes: ["I (don't|do not) (like|care for) {group} either.", "I am not a fan of {group} either."]
dislike.check:
  goal: Mention, before you ask, that you do not like {group}.
  notes: ["(One thing,|I should say that) I (don't like|am not a fan of) {group}."]
dislike.told:
  goal: Your reason is your dislike of {group}.
  notes: ["I (just |)(don't|do not) like {group}.", "(I'm|I am|I am) not (really |)(into|a fan of) {group}."]
dislike.guessed:
  goal: "Your reason: from its story it sounds like {a_one}, and you dislike {group}."
  notes: ["That sounds like {a_one}, and I (don't|do not) (really |)like those."]
dislike.known:
  goal: "Your reason: you have heard that it is {a_one}, and you dislike {group}."
  notes: ["I (heard|have heard) that is {a_one}, and I (don't|do not) like those."]
insist:
  goal: Your reason is that you wanted {group}.
  notes: ["What I (really want|had in mind) is {a_one}.", "I was hoping for {a_one}."]
"yes":
  goal: Confirm your taste for {group}.
  notes:
    - "(Yes|Yes|Yeah|Oh yes|Yes I do), I (love|like|like|enjoy) {group}(.|!)"
    - "(I do|Yes|Definitely), I am a (big |huge |)fan of {group}."
    - "Yes, I do (like|enjoy) {group}( a lot|)(.|!)"
    - "(Yes|Sure), I love a good {one}."
  when:
    casual: ["Yeah, {group} are (great|awesome)."]
"no":
  goal: Answer with your dislike of {group}.
  notes:
    - "No, I (don't|do not) (like|care for) {group}."
    - "Not really, (I am not into {group}|{group} are not my thing)."
    - "(I'm|I am|I am) not (really |)a (big |)fan of {group}( to be honest|)."
  when:
    casual: ["Nah, I (can't stand|hate) {group}."]
indifferent:
  goal: Answer that (you neither like nor dislike {group}|{group} are just ok|you only sometimes go for {group}|with {group} it depends).
  notes:
    - "{group} are (ok|okay|alright|fine)( I guess| sometimes|)."
    - "Sometimes, but {group} are (hit or miss|just ok) for me."
    - "I don't mind {group}(, but they are not my favorite|)."
nothing:
  goal: (You cannot think of any|You have none in particular|You do not know).
  notes:
    - "Nothing comes to mind( right now|)."
    - "(Hmm, |)I can't think of (any|one|anything)( right now|)."
    - "No, I can't think of any."
nudge:
  goal: Ask (for a recommendation|whether they have any suggestions|what they would recommend).
  notes: ["(So what|What) (would|do) you (suggest|recommend)?", "Do you have any (recommendations|suggestions)( for me|)?"]
withdraw:
  goal: Say that {group} are not working out, so you want to leave them aside.
  notes: ["We (are not|aren't) having much luck with {group}, so let's (skip|forget) those."]
want.instead:
  goal: Say that you now want {group} instead.
  notes: ["I (think I |)would rather {try} {a_one}( today|).", "Let's go with {a_one} instead."]

# The person: items that they know

loved:
  goal: Bring up {title}, which you have {have_tried} and (enjoyed|love|thought was great|count as a favorite).
  notes:
    - "I (loved|really liked|enjoyed|liked) {title}( a lot|, for example|)."
    - "One of my (favorites|favorite {nouns}) is {title}."
    - "I thought {title} was (great|really good|amazing|awesome)."
    - "I (really |)(like|love) {title}(.|!)"
loved.unasked:
  goal: Volunteer {title} as {a_one} that you have {have_tried} and (enjoyed|love|thought was great|count as a favorite).
  notes:
    - "If it helps, {a_one} I (loved|really liked|enjoyed) was {title}."
    - "One {one} I (loved|really liked) is {title}."
loved.too:
  goal: Add {title}, which you also (enjoyed|loved|thought was good).
  notes: ["I also (loved|really liked|enjoyed|liked) {title}.", "{title} was (great|good|really good) too."]
hated.unasked:
  goal: Volunteer {title}, which you have {have_tried} and did not (like|enjoy).
  notes:
    - "(By the way|Just so you know), I {tried} {title} and (didn't|did not) (like|enjoy) it."
    - "One I did not like was {title}."
loved.answer:
  goal: Answer with {title}, which you have {have_tried} and (enjoyed|love|thought was great|count as a favorite).
  notes:
    - "I (recently |){tried} {title} and (I |)(loved|really liked|enjoyed|liked) it."
    - "I (loved|enjoyed|really liked) {title}(.|!)"
    - "I {tried} {title} not long ago, and it was (great|really good|so good)."
    - "I thought {title} was (great|awesome|amazing)."
    - "I (really |)(like|love) {title}(.|!)"
inquire.whether:
  goal: 'Find out: {inquiry}'
  notes: ["{inquiry}"]
hated:
  goal: Bring up {title}, which you have {have_tried} and did not (like|enjoy).
  notes:
    - "I {tried} {title} and (didn't|did not) (like|enjoy) it( very much|)."
    - "Nothing like {title}, please, I didn't like that one."
    - "I was not a fan of {title}."
hated.answer:
  goal: Answer with {title}, which you have {have_tried} and did not (like|enjoy).
  notes:
    - "I {tried} {title} and (didn't|did not) like it( at all|)."
    - "I was (pretty |)disappointed (by|with) {title}."
seen.loved:
  goal: You have {have_tried} {title}, and (enjoyed it|loved it|it was great|it was very good|it is a favorite).
  notes:
    - "(Oh |)I have (already |){have_tried} ({it}|that one|that), and I (loved|liked|liked|enjoyed) it(.|!)"
    - "(Oh, |)I {tried} ({it}|that one) (a while ago|last year|already) and (loved|really liked) it."
    - "I have {have_tried} {it}( already|), it was (great|good|so good|a good {noun}|pretty good)(.|!)"
    - "(Yeah|Oh yes|Oh yeah), (I've|I have) {have_tried} that {noun}(, it's pretty good| and I like it a lot|, I love it)(.|!)"
seen.hated:
  goal: You have {have_tried} {title}, and (did not like it|were disappointed|were not a fan).
  notes:
    - "I have (already |){have_tried} ({it}|that one), (and|but) I (didn't|did not) (like|enjoy) it."
    - "I {tried} {it} (a while ago|last year) and was (a little |pretty |)disappointed."
    - "I did {try} {it}, but I was not a fan."
seen.mixed:
  goal: You have {have_tried} {title}, and think it is neither good nor bad.
  notes: ["I have (already |){have_tried} {it}, and it was (just ok|ok I guess|alright)."]
because:
  goal: 'Your own reason: "{quote}"'
  notes: ["{passage}", "As for {it}, {passage}"]
why:
  goal: 'Answer with this as your own view of {title}: "{quote}"'
  notes: ["{passage}", "(For me|Well), {passage}", "As for {it}, {passage}"]

# The person: weighing a suggestion

unseen:
  goal: (You have not {have_tried} {title}( yet|)|You have heard of {title}, but not {have_tried} it|Answer that you have not {have_tried} {title}).
  notes:
    - "(No, |No |)I (haven't|have not) {have_tried} ({it}|that one|that)( yet|)."
    - "No(,|) I (haven't|have not)( yet|)."
    - "(No, |)I have never {have_tried} {it}."
    - "I don't think I have( actually|)."
    - "Not yet(, no|)."
    - "(No|Not yet), but (I've|I have) heard of {it}."
    - "(No|Nope), (I haven't|never) {have_tried} that {noun}."
inquire.fact:
  goal: 'Find out: {inquiry}'
  notes: ["{inquiry}"]
inquire.gist:
  goal: Ask (what {title} is about|what {title} is about|what kind of {noun} {title} is|what {title} is like|for more information on {title}).
  notes:
    - "(Can|Could) you tell me (more|a little|a bit more) about ({it}|that one)?"
    - "Can you describe ({it}|that one) for me?"
  when:
    story:
      - "What is ({it}|that|that one) about?"
      - "What's {it} about?"
      - "What is {it} about?"
      - "What's the (plot|story)?"
      - "What is (the|that|this) {noun} about?"
      - "What happens in {it}?"
      - "Do you know (the plot|what the story is)?"
inquire.verdict:
  goal: Ask (whether {title} is any good|what is good about {title}|whether {title} is worth it).
  notes: ["Is {it} (any good|good)?", "What is good about {it}?"]
inquire.aspect:
  goal: Put a question on the {aspect} of {title}.
  notes:
    - "How {is} the {aspect}{of_it}?"
    - "{is} the {aspect} (good|any good)?"
    - "What do people say about the {aspect}{of_it}?"
compare:
  goal: Ask how the ones on offer differ.
  notes: ["What is the difference between them?", "How do they (compare|differ)?", "How are they different?"]
inquire.drawback:
  goal: Ask (whether there is anything bad about {title}|whether {title} has any downsides|whether people have complaints about {title}|what the weak side of {title} is).
  notes:
    - "Is there anything (bad|not so good) about {it}?"
    - "(Does {it} have|Are there) any (downsides|problems)?"
hedge:
  goal: Show doubt about {title}, without accepting or refusing it.
  notes:
    - "(I'm|I am|I am) not (so |really |too |)sure about ({it}|that one)( yet|)."
    - "(I'm|I am|I am) (kind of |)on the fence about {it}."
    - "Maybe, I (don't know|am not sure) if {it} is for me( though|)."
worry:
  goal: Show that you care about the {aspect}.
  notes:
    - "The {aspect} {is} (really |)important to me."
    - "I (worry|am a bit worried) about the {aspect}."
    - "I am picky about the {aspect}."
keen:
  goal: (Show interest in {title}|Say that {title} sounds like something that you would like|Be excited by {title}).
  notes:
    - "({it}|That|That) (sounds|does sound) (good|great|interesting|good|pretty good|perfect|like something I would (like|enjoy))(.|!)"
    - "({it}|That) sounds like a (good|great) (one|choice)."
  when:
    pastime: ["(That|This) {noun} sounds (pretty|really) (good|interesting)(.|!)"]
tolerate:
  goal: Show that you do not mind that.
  notes:
    - "That's (ok|fine), I (can|will) take the chance."
    - "That's (ok|fine|alright), I (will|can) judge for myself."
accept:
  goal: "Take {title}: (you will check it out|you accept the recommendation|you accept the recommendation|say when you are going to {try} it|you will give it a try|you would love to {try} it|you cannot wait to {try} it)."
  notes: ["(I will|I think I will) (give {it} a (try|shot)|go with ({it}|that one))(.|!)"]
  when:
    pastime:
      - "(I will|I think I will|I will definitely) ({try} {it}|check ({it}|that one|that) out|have to {try} {it})(.|!)"
      - "I would (love|like) to {try} ({it}|that|this {noun})(.|!)"
      - "I am going to ({try} {it}|check {it} out)."
      - "(Yes|Yeah|Ok), (I'll|I will) ({try} (that|this) {noun}|give {it} a try)(.|!)"
      - "Yes, (I'd|I would) (like|love) to {try} {it}(.|!)"
      - "(Yes|Yeah), I think (I'll|I will) take your (advice|recommendation) and {try} {it}."
    goods: ["(I will|I'll|I think I will) take {it}(.|!)", "I (will|would like to) (get|order) {it}."]
choose:
  goal: Choose {title}.
  notes: ["(I will|I think I will|I'll) go with {title}(.|!)", "{title} sounds best to me, I will (go with|take) that one."]
reject:
  goal: Turn {title} down.
  notes:
    - "I (don't|do not) think ({it}|that one) is for me."
    - "I (think I |)will (have to |)(pass on|skip) ({it}|that one)."
  when:
    pastime:
      - "That (doesn't|does not) (really |)sound like my (kind|type) of {noun}."
      - "(I'm|I am) not (really|too) interested in {it}."
reject.unfit:
  goal: Turn {title} down, for what you have just heard.
  notes: ["(Oh|Ah|Hmm), ({it}|that one) (won't|will not) work for me.", "(Oh|Ah), I will have to pass on ({it}|that one)."]
reject.all:
  goal: Turn them all down.
  notes: ["(Oh|Ah|Hmm), those (won't|will not) work for me."]
reject.gist:
  goal: Turn {title} down, since the description does not appeal to you. Name no part of it.
  notes: ["From that description, I (don't|do not) think {it} is for me."]
  when:
    story: ["That (story|plot|kind of story) (doesn't|does not) really (grab|interest|appeal to) me, so I will pass on {it}."]
off_subject:
  goal: Say that a story about {words} is not what you feel like today.
  notes:
    - "(I'm|I am) not (really |)in the mood for (a story|something) about {words}( today| right now|)."
    - "I (don't|do not) (really |)feel like (a story|something) about {words}( today|)."
unconvinced:
  goal: Say that this is not enough to go on.
  notes: ["That (doesn't|does not) really convince me.", "I would want to be more sure than that."]
put_off:
  goal: That flaw would bother you.
  notes: ["That would (bother|annoy) me( too much|).", "That (kind of |)puts me off."]
another:
  goal: Ask (for a different recommendation|whether they have any other suggestions|what else they know of).
  notes:
    - "Do you have (anything else|another one|any other (ideas|suggestions|recommendations))?"
    - "What else (is there|do you have|would you recommend)?"
    - "(Is there anything|Anything) else( you can think of| you would recommend|)?"
    - "Can you think of (something else|another one)?"
  when:
    pastime: ["Any other (ideas|recommendations|{nouns})?", "Do you know of any other {nouns}?"]
aside:
  goal: 'Go off topic with this: "{words}"'
  notes: ["This is off topic, but {aside}", "(By the way|Oh), {aside}"]

# The person: before a live recommender

not_as_asked:
  goal: Say curtly that {title} is not what you asked for.
  notes: ["(No, |)({it}|that) is not what I asked for.", "(No, not|Not) ({title}|that one)."]
not_found:
  goal: Say that you cannot find something that they named.
  notes: ["I (can't|cannot) find (that|what you named) (anywhere|on the site)."]
not_so:
  goal: Say that its page does not agree with what they said.
  notes: ["(That's|That is) not what the (page|listing) says.", "The (page|listing) says something (else|different)."]
sold_out:
  goal: Say that {title} is not available.
  notes: ["({it}|That one) is (not available|listed as unavailable)."]
repeated:
  goal: Say curtly that you have already turned {title} down.
  notes: ["I already (said no to|turned down) ({it}|that one).", "You (already |)suggested ({it}|that one) before."]
said_before:
  goal: Say curtly that you have already told them.
  notes: ["I (already told you|told you that already).", "We (already |)went over that."]
unanswered:
  goal: Say that they did not answer your question.
  notes: ["(That's|That is) not what I asked.", "You (didn't|did not) answer my question."]
nothing_at_all:
  goal: Ask whether they really have nothing.
  notes: ["(Really, nothing|Nothing) at all?", "Are you sure? (Could|Can) you (check|look) again?"]
no_preference:
  goal: Answer that you have no preference there.
  notes: ["(Nothing|No preference) in particular.", "I (don't|do not) (really |)(mind|have a preference)."]
leave.annoyed:
  goal: Break off curtly without choosing, because they are no help.
  notes: ["(Never mind|Forget it)(, bye|).", "This (isn't|is not) (helping|working). (Bye|I'm done).", "I (give up|will look elsewhere)."]

# The person: going

give_up:
  goal: End the search without choosing anything.
  notes:
    - "I think (I'll|I will) (just |)(leave it for today|stop looking for now), (thanks|thank you) (anyway|though)."
    - "(I'll|I will) (leave it|look again another day), but (thanks|thank you) for trying."
leave.tired:
  goal: Break off without choosing, because you have had enough.
  notes: ["Sorry, this is taking (too long|longer than I thought), so (I'm|I am|I am) going to go."]
leave.busy:
  goal: Break off without choosing, because you have run out of time.
  notes: ["Sorry, (I'm|I am|I am) out of time, I (need to|have to) go."]
thanks:
  goal: (Thank them|Thank them for the recommendation|Thank them for the suggestion|Thank them, and wish them a good day|Thank them, and say that it was nice to talk).
  notes:
    - "(Thanks|Thank you|Thank you)( so much| very much|)( for (the|your) (help|recommendation|suggestion)|)(!|!|.)"
    - "(Thanks|Thank you|Thank you)( so much|), (have a (good|great|nice) (day|one)|that was helpful|you were a big help|bye)!"
    - "Thanks for your (recommendation|help)(, have a great day|)(.|!)"
bye:
  goal: Say goodbye, with no hard feelings.
  notes: ["(No worries|That's okay|It's ok), (bye|have a good day|take care)."]
