# The phrase book: for each kind of part, its `goal` (for brief=open) and the ways to put it as a `note`.
#
# (a|b) picks one. {it} is the title where it must be said, and "it" otherwise. Notes under `when` join the
# others when the context has that formality, familiarity or medium. `attributed` replaces the entry under
# voice=attributed. A file of your own need only list the kinds that it changes.

# The recommender: opening and closing

hello:
  goal: Say hello.
  notes: ["(Hi|Hello|Hi there)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["Hello, and welcome.", "Good day to you."]
    friends: ["Hey, it's been a while!", "Hey you!"]
    acquaintances: ["(Hi|Hello) again!", "Hi, nice to talk to you again."]
    phone call: ["Hello, thanks for calling!", "Hi, glad you called!"]
    face to face: ["Hi, good to see you!"]
how_are_you:
  goal: Ask how they are.
  notes: ["How are you( today| doing|)?", "How's your (day|week) going?"]
  when: {casual: ["How's it going?"]}
reply:
  goal: 'React kindly to their remark, along the lines of "{words}"'
  notes: ["{words}"]
offer_help:
  goal: Offer to help them find {a_noun}.
  notes:
    - "I can help you (find|pick|choose) {a_noun}( today|)."
    - "I'm (here|happy) to help you find a good {noun}."
    - "Let's find you (a good {noun}|something to {try})."
  when: {formal: ["I would be glad to help you choose {a_noun}."]}
can_help:
  goal: Say that you can help with that.
  notes: ["(Sure, |Of course, |)I can help (you |)with that.", "I'd be (happy|glad) to help."]
nothing_left:
  goal: Admit that you have nothing left that fits.
  notes: ["I'm (sorry|afraid) I have run out of {nouns} that fit.", "Sorry, I have no more {nouns} like that."]
enjoy:
  goal: Wish them a good time with {title}.
  notes:
    - "I hope you (enjoy|like|love) {it}!"
    - "(Enjoy|Have fun with) {it}!"
    - "I (think|bet) you're going to (love|really like) {it}."
    - "I think you'll have a good time with {it}."
glad:
  goal: Say that you are glad it worked out.
  notes: ["I'm glad we found something.", "Glad I could help!"]
me_too:
  goal: Say that you mean to {try} {title} again yourself.
  notes:
    - "I might {try} {it} again myself( this weekend| soon|)."
    - "Now I want to {try} {it} again too."
sorry:
  goal: Say sorry that nothing suited them, without pushing.
  notes: ["Sorry I couldn't find the right one (for you|today).", "That's a shame, sorry (we had no luck|nothing worked)."]
let_go:
  goal: Let them go gracefully.
  notes: ["(No problem|That's okay|I understand), (take care|have a good day)."]
come_back:
  goal: Offer to help another time.
  notes: ["I'm happy to help again (any time|another day).", "(Come back|Ask me again) any time and I'll find you something."]
welcome:
  goal: Say a last goodbye, in a few words.
  notes: ["(Take care|Have a good one|Bye for now)!", "(Any time|My pleasure), (bye|take care)!", "Nice talking to you!"]
  when: {formal: ["It was a pleasure, goodbye."], casual: ["(See you|Catch you later)!"]}

# The recommender: reacting

ack:
  goal: Acknowledge that in a word or two.
  notes: ["(Okay|Got it|I see|Alright|Good to know)."]
  when: {casual: ["(Gotcha|Cool|Ah, okay)."], formal: ["(Understood|Very well)."]}
ack.refused:
  goal: Take that in your stride, in a word or two.
  notes: ["(Fair enough|Okay, noted|That's fair|Got it|Understood)."]
ack.doubt:
  goal: Acknowledge the doubt in a word or two.
  notes: ["(I understand|That's fair|I get that|Fair enough)."]
ack.glad:
  goal: Show in a word or two that you are pleased.
  notes: ["(Great|Perfect|Wonderful|Excellent)!"]
  when: {casual: ["(Awesome|Nice|Sweet)!"]}
same_taste.positive:
  goal: Say that you like {group} too.
  notes: ["I (love|like|enjoy) {group} too.", "I'm a (big |)fan of {group} myself.", "Same here, I can't get enough of {group}."]
  attributed:
    goal: Say that plenty of people share their liking for {group}.
    notes: ["(Plenty|A lot) of people love {group} too.", "You're not alone in liking {group}."]
same_taste.negative:
  goal: Say that you do not care for {group} either.
  notes: ["I'm not (into|a fan of|big on) {group} either.", "Same here, I usually skip {group}."]
  attributed:
    goal: Say that plenty of people avoid {group} as well.
    notes: ["(Plenty|A lot) of people skip {group} too.", "You're not alone in avoiding {group}."]
agree.positive:
  goal: 'Agree that {title} is good, with this point as your own reason: "{quote}"'
  notes: ["I (liked|loved|enjoyed) {it} too, {passage}", "(I agree|Same here|I feel the same), {passage}"]
  attributed:
    goal: 'Say that a reviewer liked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer (liked|loved) {it} too, and (said|wrote): "{quote}"']
agree.negative:
  goal: 'Agree that {title} is poor, with this point as your own reason: "{quote}"'
  notes: ["I didn't (like|enjoy|care for) {it} either, {passage}", "(I'm with you there|I agree|Same here), {passage}"]
  attributed:
    goal: 'Say that a reviewer disliked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer didn''t like {it} either, and (said|wrote): "{quote}"']
differ.positive:
  goal: 'Gently disagree: you liked {title}. Give this point as your own reason: "{quote}"'
  notes: ["I actually (liked|enjoyed) {it}, {passage}"]
  attributed:
    goal: 'Mention that a reviewer liked {title}, and pass on their point as theirs: "{quote}"'
    notes: ['One reviewer liked {it}, though, and said: "{quote}"']
differ.negative:
  goal: 'Gently disagree: you did not like {title}. Give this point as your own reason: "{quote}"'
  notes: ["I (actually|honestly) didn't (like|enjoy) {it}, {passage}"]
  attributed:
    goal: 'Mention that a reviewer disliked {title}, and pass on their point as theirs: "{quote}"'
    notes: ['One reviewer didn''t like {it}, though, and said: "{quote}"']
rephrase.positive:
  goal: Restate, not as a question, that they like {group}.
  notes: ["So you (like|enjoy|go for) {group}.", "(It sounds like|So) {group} are your thing."]
rephrase.negative:
  goal: Restate, not as a question, that {group} are out.
  notes: ["So no {group} for you.", "No {group}, then."]

# The recommender: asking

ask.kind:
  goal: Ask what kind of {noun} they are after.
  notes:
    - "What (kind|sort|type) of {noun} are you (looking for|after|in the mood for)?"
    - "What (kind|sort) of {nouns} do you (like|enjoy)?"
ask.facet:
  goal: Ask whether they like {group}.
  notes:
    - "Do you (like|enjoy) {group}?"
    - "How do you feel about {group}?"
    - "Are you (into|a fan of) {group}?"
ask.habit:
  goal: Ask whether they often {try} {group}.
  notes: ["Do you (ever|often) {try} {group}?", "Have you {have_tried} many {group}?"]
ask.history:
  goal: Ask for an example of {group} that they have {have_tried} and liked.
  notes:
    - "Have you {have_tried} any (good|great) ones (lately|recently)?"
    - "What's the last good {noun} you {tried}?"
    - "Which {group} have you {have_tried} and (liked|enjoyed)?"
ask.letdown:
  goal: Ask for {a_noun} that they {tried} and did not like.
  notes: ["Have you {have_tried} any that (let you down|you didn't like)?", "What's the last bad {noun} you {tried}?"]
ask.avoid:
  goal: Ask what kind of {noun} they dislike.
  notes: ["Is there any kind of {noun} you (don't like|can't stand)?", "What kind of {nouns} (should I avoid|do you dislike)?"]
ask.name:
  goal: Ask whether they have a favourite {column}.
  notes: ["Do you have a favorite {column}?", "Is there any {column} you especially like?"]
ask.confirm:
  goal: Check that they still want {group}.
  notes: ["So you want to stick with {group}, right?", "Just to check, are you still after {group}?"]
ask.why.positive:
  goal: Ask what they liked about {title}.
  notes: ["What did you (like|enjoy) (most |)about {it}?", "What did you think was good about {it}?"]
ask.why.negative:
  goal: Ask what they disliked about {title}.
  notes: ["What didn't you like about {it}?", "What put you off {it}?"]

# The recommender: suggesting

search:
  goal: Say that you have something for them.
  notes: ["I (think I |)have (an idea|just the thing|one) for you.", "Let me (find|suggest) something for you."]
search.again:
  goal: Say that you will try another.
  notes: ["Let me (try|find you|think of) another one.", "I have (another|one more) idea for you."]
basis:
  goal: Explain that you are choosing among {group}, going by what they told you.
  notes: ["I'm going through {group} based on what you told me.", "I'm narrowing it down to {group} that match what you said."]
pitch.urge:
  goal: Suggest {title}, and urge them to give it a go.
  notes:
    - "(I think you|You) should {try} {title}."
    - "I think you'd (really like|enjoy|love) {title}."
    - "(Give|You could give) {title} a (try|shot|go)."
    - "I'd (recommend|suggest) {title}."
pitch.because:
  goal: Suggest {title}, because they said that they like {group}.
  notes: ["Since you like {group}, (you should {try}|I'd suggest|you might enjoy) {title}."]
pitch.tried:
  goal: Bring up {title} by asking whether they have {have_tried} it.
  notes: ["Have you (ever |){have_tried} {title}?", "Have you {have_tried} {title} (yet|before)?", "Did you ever {try} {title}?"]
pitch.thoughts:
  goal: Bring up {title} by asking what they would think of it.
  notes: ["(What|How) about {title}?", "How would you feel about {title}?"]
pitch.fact:
  goal: "Put forward {title}, with this fact: it {fact}."
  notes: ["(One option is|There's) {title}, which {fact}."]
pitch.self:
  goal: Put forward {title} as one that you like and go back to yourself.
  notes: ["If it were me, I'd {try} {title} again.", "My own pick would be {title}, I keep going back to it."]
pitch.experience:
  goal: Put forward {title} by telling of a time that you {tried} it and enjoyed it.
  notes: ["I {tried} {title} (last month|a while ago|with a friend|recently) and (had a great time|really enjoyed it)."]
fact:
  goal: "Give this fact about {title}: it {fact}."
  notes: ["{it} {fact}."]
gist:
  goal: 'Say briefly, in your own words, what {title} is about, from this: "{gist}"'
  notes: ["(Basically|In short|In a nutshell), {gist}", "As for {it}, {gist}"]
opinion: &opinion
  goal: 'Give this as your own view of {title}: "{quote}"'
  notes: ["{passage}", "(Honestly|I have to say|Personally), {passage}", "As for {it}, {passage}"]
  attributed:
    goal: 'Pass on what a reviewer said of {title}, as their view: "{quote}"'
    notes: ['One reviewer (said|wrote) of {it}: "{quote}"', 'A review of {it} says: "{quote}"']
verdict:
  <<: *opinion
  notes: ["I (liked|loved|really like) {it}, {passage}", "I think {it} is (good|great), {passage}"]
drawback:
  goal: 'Own up to this weak point of {title}, and do not talk it away: "{quote}"'
  notes: ["If I had to fault {it}, {passage}", "My one complaint about {it} is that {passage}"]
  attributed:
    goal: 'Pass on a reviewer''s complaint about {title}, as theirs: "{quote}"'
    notes: ['One reviewer complained about {it}: "{quote}"']
no_view:
  goal: Admit that you cannot tell them more than you have about {title}.
  notes: ["Sorry, I can't tell you much more about {it}.", "I'm afraid I don't know enough about {it} to say."]
experience:
  goal: Tell of a time that you {tried} {title} and enjoyed it. Add no facts about it.
  notes:
    - "I've {have_tried} {it} (twice|a few times|more than once) myself."
    - "I {tried} {it} (with my family|with a friend|last year) and had a (great|good) time."
urge:
  goal: Encourage them to give {title} a go.
  notes: ["I think you'd (like|enjoy) {it}.", "You should give {it} a (try|go).", "{it} (sounds|seems) right for you."]
reassure:
  goal: Reassure them that {title} is worth a try.
  notes: ["I (really|still) think you'd (like|enjoy) {it}.", "Give {it} a chance, you might be surprised."]
confirm:
  goal: Ask whether they would like to go with {title}.
  notes: ["(Do you want|Would you like) to (go with|{try}) {it}?", "Does {it} sound (good|like your thing)?", "Would {it} work for you?"]
thoughts:
  goal: Ask what they think of the idea of {title}.
  notes: ["What do you think of {it}?", "How does {it} sound?"]
resume.confirm:
  goal: Come back to {title}, and ask whether they want it.
  notes: ["Anyway, (do you want|would you like) to (go with|{try}) {it}?"]
resume.thoughts:
  goal: Come back to {title}, and ask what they think of it.
  notes: ["(Anyway|So), (what do you think of {it}|how does {it} sound)?"]

# The person: arriving

hi:
  goal: Say hello.
  notes: ["(Hi|Hello|Hi there)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["Hello.", "Good day."]
    friends: ["Hey, my friend!"]
    acquaintances: ["Hi, it's me again."]
    phone call: ["Hi, I hope you can hear me okay."]
mood:
  goal: 'Say how you are, along the lines of "{words}"'
  notes: ["{words}"]
where:
  goal: Mention that you are {words}.
  notes: ["I'm {words} (right now|at the moment)."]
time:
  goal: 'Let them know: "{words}"'
  notes: ["{words}"]
who:
  goal: Mention that you are a {words}, in case it helps.
  notes: ["I'm a {words}, if that helps."]
want:
  goal: Say that you are looking for {words}.
  notes:
    - "I'm (looking for|after|trying to find) {words}."
    - "I(| really) (need|want) to find {words}."
    - "Can you (help me find|point me to) {words}?"
  when: {formal: ["I would like to find {words}, please."]}
want.topic:
  goal: Say that you are looking for {group}.
  notes: ["I'm (looking for|after|in the mood for) {group}."]
narrow:
  goal: "Narrow that down: {words}."
  notes: ["(Ideally I'd like|What I really want is|I'm hoping for) {words}."]
flexible:
  goal: Add that you are open to other kinds too.
  notes: ["I'm open to other (things|kinds|ideas) too.", "I don't mind trying something different, though."]

# The person: tastes

like:
  goal: Mention that you also like {group}.
  notes: ["I also (like|love|enjoy) {group}.", "I'm (into|a fan of) {group} as well.", "I have a soft spot for {group} too."]
like.unasked:
  goal: Add, in case it helps, that you also like {group}.
  notes: ["(By the way|If it helps), I also (like|love|enjoy) {group}.", "I should mention that I like {group} too."]
dislike.unasked:
  goal: Add, before they suggest anything, that you do not like {group}.
  notes: ["(By the way|Just so you know), I don't (like|enjoy) {group}.", "I should mention that I can't stand {group}."]
like.instead:
  goal: Say that you do like {group}.
  notes: ["I do (like|love|enjoy) {group}, though.", "I'm more (into|drawn to) {group}."]
like.answer:
  goal: Answer that you like {group}.
  notes: ["I (really like|love|always enjoy) {group}."]
like.welcome:
  goal: Be pleased by that, since you like {group}.
  notes: ["Oh, I (love|really like) {group}!"]
dislike:
  goal: Mention that you do not like {group}.
  notes: ["I don't (like|enjoy) {group}, by the way.", "Just no {group}, please.", "I can't stand {group}, though."]
dislike.answer:
  goal: Answer that you do not like {group}.
  notes: ["I (really |)don't (like|enjoy) {group}.", "I (can't stand|stay away from) {group}.", "I've never liked {group}."]
dislike.told:
  goal: "Give your reason: you do not like {group}."
  notes: ["I (just |)don't (like|enjoy) {group}.", "I'm not (into|a fan of) {group}."]
dislike.known:
  goal: "Give your reason: you gather that it is one of those {group}, which you do not like."
  notes: ["I (think|heard) it's one of those {group}, and I don't like those."]
insist:
  goal: "Give your reason: it is {group} that you want."
  notes: ["I'd (really |)rather have {group}.", "I was hoping for {group}."]
"yes":
  goal: Answer that yes, you like {group}.
  notes: ["Yes, I (love|like|really enjoy) {group}.", "Oh yes, I'm a big fan of {group}."]
  when: {casual: ["Yeah, {group} are great."]}
"no":
  goal: Answer that no, you do not like {group}.
  notes: ["No, I don't (like|enjoy) {group}.", "Not really, {group} aren't my thing.", "No, I (avoid|stay away from) {group}."]
  when: {casual: ["Nah, I can't stand {group}."]}
indifferent:
  goal: Answer that you have no strong feeling about {group} either way.
  notes:
    - "I have no strong feelings about {group}."
    - "I'm (pretty |)neutral about {group}."
    - "It depends, {group} are (just okay|hit or miss) for me."
    - "I don't mind {group}, but I don't look for them."
nothing:
  goal: Answer that nothing comes to mind.
  notes: ["Nothing comes to mind( right now|).", "I can't think of (any|one)( right now|)."]
confirmed:
  goal: Confirm that.
  notes: ["Yes, (that's right|exactly|please)."]
  when: {casual: ["Yep, that's it."]}
nudge:
  goal: React in a word or two, and ask what they would suggest.
  notes: ["So which {noun} (would|do) you (suggest|recommend)?", "Okay, do you have {a_noun} in mind for me?", "Anyway, can you (suggest|recommend) {a_noun} I might like?"]
withdraw:
  goal: Say that you have changed your mind about looking for {group}.
  notes: ["Actually, I've changed my mind about {group}.", "(On second thought|You know what), (forget|never mind) the {group}."]
want.instead:
  goal: Say that you now want {group} instead.
  notes: ["I (feel like|want|would rather have) {group} instead.", "I'm more in the mood for {group} now."]

# The person: items that they know

loved:
  goal: Mention that you have {have_tried} {title} and liked it.
  notes: ["I (loved|really liked|enjoyed) {title}, for example.", "One of my favorites is {title}."]
loved.unasked:
  goal: Add, in case it helps, that you have {have_tried} {title} and liked it.
  notes: ["(By the way|If it helps), I (loved|really liked|enjoyed) {title}."]
hated.unasked:
  goal: Add, in case it helps, that you have {have_tried} {title} and did not like it.
  notes: ["(By the way|Just so you know), I {tried} {title} and didn't (like|enjoy) it."]
loved.answer:
  goal: Answer that you {tried} {title} and liked it.
  notes: ["I {tried} {title} (recently |a while ago |)and (loved|really liked|enjoyed) it.", "I (loved|really enjoyed) {title}."]
hated:
  goal: Mention that you have {have_tried} {title} and did not like it.
  notes: ["I {tried} {title} and didn't (like|enjoy) it, so nothing like that.", "Nothing like {title}, please, I didn't like that one."]
hated.answer:
  goal: Answer that you {tried} {title} and did not like it.
  notes: ["I {tried} {title} and didn't (like|enjoy) it( at all|).", "I was disappointed by {title}."]
seen.loved:
  goal: Say that you have already {have_tried} {title}, and liked it.
  notes: ["I've already {have_tried} {it}, and I (loved|liked|enjoyed) it.", "Oh, I {tried} {it} (a while ago|last year) and (loved|really liked) it."]
seen.hated:
  goal: Say that you have already {have_tried} {title}, and did not like it.
  notes: ["I've already {have_tried} {it}, and I didn't (like|enjoy) it.", "I {tried} {it} (a while ago|last year) and was disappointed."]
because:
  goal: 'Give this as your own reason: "{quote}"'
  notes: ["{passage}", "As for {it}, {passage}"]
why:
  goal: 'Answer with this as your own view of {title}: "{quote}"'
  notes: ["{passage}", "(For me|Well), {passage}", "As for {it}, {passage}"]

# The person: weighing a suggestion

unseen:
  goal: Say that you have not {have_tried} {title}.
  notes: ["(No, |)I haven't {have_tried} {it}( yet|).", "No, I've never {have_tried} {it}."]
inquire.fact:
  goal: 'Ask: "{inquiry}"'
  notes: ["{inquiry}"]
inquire.gist:
  goal: Ask them to tell you more about {title}.
  notes: ["Can you tell me (more|a bit) about {it}?", "What can you tell me about {it}?", "What's the (idea behind|gist of) {it}?"]
inquire.verdict:
  goal: Ask whether {title} is any good.
  notes: ["Is {it} (any|actually) good?", "Is {it} worth {trying}?", "What's (so |)good about {it}?"]
inquire.drawback:
  goal: Ask whether {title} has a weak point.
  notes: ["Is there anything bad about {it}?", "Does {it} have any (downsides|weak points)?"]
hedge:
  goal: Say that you are unsure about {title}. Neither accept nor refuse it.
  notes:
    - "I'm not (so |really |)sure about {it}( yet|)."
    - "I'm (still |)on the fence about {it}."
    - "Maybe, but I can't decide if {it} is for me."
    - "I don't know, I might like {it} or I might not."
keen:
  goal: Say that {title} appeals to you.
  notes: ["{it} sounds (good|great|interesting|perfect|like my kind of thing)."]
tolerate:
  goal: Say that you can live with that flaw.
  notes: ["I don't mind that.", "That doesn't bother me( much|).", "That's not a big problem for me."]
accept:
  goal: Say that you will {try} {title}.
  notes: ["(Okay, |Sure, |Alright, |)I'll (give {it} a try|{try} {it}|go with {it}|check {it} out)."]
  when: {casual: ["I'm sold, I'll {try} {it}."], formal: ["I believe I will {try} {it}, thank you."]}
reject:
  goal: Turn {title} down.
  notes:
    - "I don't think {it} is for me."
    - "I(| think I)'ll (pass on|skip) {it}."
    - "I'm not (really |)in the mood for {it}."
    - "{it} doesn't (really |)appeal to me."
    - "I'm not (really |)interested in {it}."
hearsay:
  goal: 'Give your reason: you read a bad review of {title}, which said "{quote}"'
  notes: ['I (read|saw) a review of {it} that said "{quote}"', 'Someone (who {tried} {it} told me|I know {tried} {it} and said) "{quote}"']
put_off:
  goal: Say that this flaw puts you off.
  notes: ["That would (bother|annoy) me( too much|).", "That (puts me off|is a deal breaker for me)."]
another:
  goal: Ask for a different suggestion.
  notes: ["Do you have (anything else|another suggestion)?", "What else (is there|have you got)?"]
aside:
  goal: 'Wander off the subject with this, as it crosses your mind: "{words}"'
  notes: ["Sorry, I'm a bit distracted. {words}", "This is off topic, but {aside}", "By the way, {aside}"]

# The person: going

give_up:
  goal: End the search without choosing anything.
  notes:
    - "I think I'll (leave it for today|stop looking for now), thanks anyway."
    - "Let's stop here, I (won't pick anything today|haven't found what I want)."
leave.tired:
  goal: Break off without choosing, because you have had enough.
  notes: ["Sorry, this is taking too long, so I'm going to go.", "I'm too tired to keep looking, so I'll head off now."]
leave.busy:
  goal: Break off without answering, because you have to go.
  notes: ["Sorry, (something has come up and |)I have to go( now|).", "Oh, I'm out of time, I (need to|have to) (run|leave)."]
thanks:
  goal: Thank them.
  notes: ["Thanks (a lot |so much |)for (the help|the tip|the suggestion)!", "I (really |)appreciate (your help|the tip), thanks!", "You've been a (big|great) help, thanks."]
bye:
  goal: Say goodbye, with no hard feelings.
  notes: ["(No worries|That's okay), (bye|thanks for trying)."]
