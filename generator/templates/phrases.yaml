# The phrase book: for each kind of part, its `goal` (for brief=open) and the ways to put it as a `note`.
#
# (a|b) picks one, and choices nest. {it} is the title where it must be said, and "it" otherwise. {group} is
# "green teas", {one} "green tea" and {a_one} "a green tea". Notes under `when` join the others when the
# context has that formality, familiarity or medium, or the noun is a `pastime`. `attributed` replaces the
# entry under voice=attributed. A file of your own need only list the kinds that it changes.

# The recommender: opening and closing

hello:
  goal: Say hello.
  notes: ["(Hi|Hello|Hi there|Hello there)(!|!|.)", "(Hi|Hello)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["(Hello, and welcome.|Good afternoon.)"]
    friends: ["(Hey, it's been a while!|Hey!)"]
    acquaintances: ["(Hi|Hello) again!"]
    phone call: ["Hi, glad you called!"]
    face to face: ["Hi, good to see you!"]
how_are_you:
  goal: Ask how they are.
  notes: ["How are you( today| doing| doing today| tonight|)?", "How is your (day|week|evening)( going|)?"]
  when:
    casual: ["How's it going?"]
reply:
  goal: 'React kindly to their remark, along the lines of "{words}"'
  notes: ["{words}"]
offer_help:
  goal: Offer to help them find {a_noun}.
  notes:
    - "I can help you (find|pick|pick out) {a_noun}( today|)."
    - "I (am|would be) (happy|glad) to (recommend|help you find) {a_noun}."
    - "I'm here to (give you|help you with) a {noun} recommendation( today|)."
    - "Let's (find|get) you (a good {noun}|something to {try})."
    - "I have (a few|some|lots of) {nouns} I could recommend( to you|)."
    - "I hear you need {a_noun} to {try}, and I can help."
can_help:
  goal: Say that you can help with that.
  notes:
    - "(Sure, |Of course, |Ok, |)I can (definitely |)help( you|) with that."
    - "I would (be happy|love) to help."
    - "(Sure|Ok), (I can do that|let's see what we can find)."
    - "I think I can help( you out|)."
nothing_left:
  goal: Admit that you have nothing left that fits.
  notes: ["I'm (sorry|afraid) I have run out of {nouns} that fit.", "Sorry, I have no more {nouns} like that."]
enjoy:
  goal: Wish them a good time with {title}.
  notes:
    - "(I hope|Hope) you (enjoy|like|love) ({it}|{it}|the {noun})!"
    - "(Enjoy|Have fun with) ({it}|the {noun})!"
    - "I (really |)think you (will|are going to) (love|like|enjoy) {it}(.|!)"
    - "I'm sure you will (like|enjoy) {it}."
    - "You (will not|won't) regret {trying} {it}."
    - "I hope you like {it} as much as I think you will."
glad:
  goal: Say that you are glad it worked out.
  notes: ["I'm glad we found something.", "(Glad|I am glad) I could help!", "That was easy!"]
me_too:
  goal: Say that you mean to {try} {title} again yourself.
  notes:
    - "I (would|could) go for {it} again myself."
  when:
    pastime:
      - "I (might|may have to|think I will) {try} {it} again (myself|too|soon|this weekend)."
      - "Now I want to {try} {it} again(| too| myself)."
      - "I am going to {try} {it} again too."
sorry:
  goal: Say sorry that nothing suited them, without pushing.
  notes:
    - "Sorry I (couldn't|could not) find (the right one|anything) (for you|today)."
    - "(That's too bad|Oh well), sorry (we had no luck|I wasn't more help)."
let_go:
  goal: Let them go gracefully.
  notes: ["(No problem|That's okay|Ok|No worries), (take care|have a good day|have a good night)."]
come_back:
  goal: Offer to help another time.
  notes:
    - "I can help (you |)again (any time|another day)."
    - "(Come back|Ask me again) any time and (I'll|I will) find you something."
welcome:
  goal: Say a last goodbye, in a few words.
  notes:
    - "(Take care|Have a good one|Bye)!"
    - "Have a (good|great|nice) (day|night|evening|weekend)(!|.)"
    - "(It was nice|Nice|It was great) (talking to|chatting with) you(!|.)"
  when:
    formal: ["It was a pleasure, goodbye."]
    casual: ["(See you|Talk to you later)!"]
welcome.thanked:
  goal: Answer their thanks, in a few words.
  notes:
    - "(You're welcome|You are welcome|No problem|You're very welcome)(!|.)"
    - "(You're welcome|You are welcome|Of course), (have a (good|great|nice) (day|night|one)|take care|bye)!"

# The recommender: reacting

ack:
  goal: Acknowledge that in a word or two.
  notes: ["(Ok|Okay|Got it|I see|Alright|Oh ok|Ah ok|Good to know)."]
  when:
    formal: ["Understood."]
ack.pleased:
  goal: Show in a word or two that this is good to hear.
  notes: ["(Great|Nice|Oh nice|Ok great|Awesome|Oh good)(!|.)", "(Ok|Okay|I see|Good to know)."]
  when:
    casual: ["(Cool|Ok cool|Oh cool)(!|.)"]
ack.refused:
  goal: Take that in your stride, in a word or two.
  notes:
    - "(Ok|Okay|Oh ok|Alright|I see|Ah|Hmm ok)(, that's fine||)."
    - "(Fair enough|That's fair|I understand|Got it)."
ack.seen:
  goal: Register in a word or two that they know it already.
  notes: ["(Oh|Ah), (you know that one|ok|I see).", "(Oh really|Oh ok|Oh, you have)(!|.)"]
ack.doubt:
  goal: Acknowledge the doubt in a word or two.
  notes: ["(I understand|That's fair|I get that|I see|Ok|Yeah, I get it)."]
ack.glad:
  goal: Show in a word or two that you are pleased.
  notes: ["(Great|Perfect|Awesome|Ok great|Good|Sounds good)(!|!|.)"]
  when:
    casual: ["(Nice|Cool)!"]
    formal: ["(Wonderful|Excellent)."]
same_taste.positive:
  goal: Say that you like {group} too.
  notes:
    - "(Oh |)I (love|like|like|enjoy) {group} (too|as well)(!|.)"
    - "I am a (big |huge |)fan of {group} (myself|too|as well)."
    - "(Me too|Same here), {group} are (great|my favorite|the best)."
    - "I am always up for a good {one} too."
  attributed:
    goal: Say that plenty of people share their liking for {group}.
    notes: ["(Plenty|A lot) of people love {group} too.", "You're not alone in liking {group}."]
same_taste.negative:
  goal: Say that you do not care for {group} either.
  notes:
    - "(I'm|I am|I am) not (into|a fan of|a big fan of|big on) {group} either."
    - "(Same here|Me neither), I don't really {try} {group}."
  attributed:
    goal: Say that plenty of people avoid {group} as well.
    notes: ["(Plenty|A lot) of people skip {group} too.", "You're not alone in avoiding {group}."]
agree.positive:
  goal: 'Agree that {title} is good, with this point as your own reason: "{quote}"'
  notes:
    - "(Oh |Yeah |)I (liked|loved|enjoyed) ({it}|that one) (too|as well), {passage}"
    - "(I agree|Same here|Me too), {passage}"
    - "({it}|That) (was|is) a (good|great|good) (one|{noun}), {passage}"
    - "I thought {it} was (great|really good) too, {passage}"
  attributed:
    goal: 'Say that a reviewer liked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer (liked|loved) {it} too, and (said|wrote): "{quote}"']
agree.negative:
  goal: 'Agree that {title} is poor, with this point as your own reason: "{quote}"'
  notes:
    - "(Yeah |)I (didn't|did not) (like|enjoy|care for) ({it}|that one) either, {passage}"
    - "(I'm with you there|I agree|Same here|I know what you mean), {passage}"
    - "I was not a fan of {it} either, {passage}"
  attributed:
    goal: 'Say that a reviewer disliked {title} too, and pass on their point as theirs: "{quote}"'
    notes: ['(One|A) reviewer didn''t like {it} either, and (said|wrote): "{quote}"']
differ.positive:
  goal: 'Gently disagree: you liked {title}. Give this point as your own reason: "{quote}"'
  notes:
    - "(Oh really? |)I actually (liked|enjoyed) ({it}|that one), {passage}"
    - "I thought {it} was pretty good, {passage}"
  attributed:
    goal: 'Mention that a reviewer liked {title}, and pass on their point as theirs: "{quote}"'
    notes: ['One reviewer liked {it}, though, and said: "{quote}"']
differ.negative:
  goal: 'Gently disagree: you did not like {title}. Give this point as your own reason: "{quote}"'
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
    - "So {a_one} would be good for you."
rephrase.negative:
  goal: Restate, not as a question, that {group} are out.
  notes: ["(So|Ok so) no {group} for you.", "No {group}, then.", "So you are not a fan of {group}."]

# The recommender: asking

ask.kind:
  goal: Ask what kind of {noun} they are after.
  notes:
    - "(So what|What|What) (kind|kind|type|sort) of {noun} are you (looking for|in the mood for|interested in)( today|)?"
    - "(So what|What|What) (kind|kinds|type|types) of {nouns} do you (usually |normally |)(like|enjoy|like to {try})?"
    - "What (kind|type) of {nouns} are you into?"
    - "What (is|would be) your favorite (kind|type) of {noun}?"
    - "What {nouns} do you like to {try}?"
ask.facet:
  goal: Ask whether they like {group}.
  notes:
    - "Do you (like|enjoy) {group}( at all| too|)?"
    - "(How|What) about {group}, do you like (those|them)?"
    - "Are you (into|a fan of|interested in) {group}?"
    - "Would you (like|be interested in|be up for) {a_one}?"
    - "(How do you feel about|What do you think of) {group}?"
ask.habit:
  goal: Ask whether they often {try} {group}.
  notes:
    - "Do you (ever |){try} {group}( a lot| much|)?"
    - "Have you {have_tried} (many|any|a lot of) {group}?"
ask.history:
  goal: Ask for an example of {group} that they have {have_tried} and liked.
  notes:
    - "Have you {have_tried} (any good ones|anything good|any good {nouns}) (lately|recently)?"
    - "What is a good {noun} you {tried} recently?"
    - "What (are some|is one) you have {have_tried} (and|that you) (liked|really liked|enjoyed)?"
    - "What is (your favorite|the best) {one} (that |)you have {have_tried}?"
    - "Can you tell me {a_noun} you {tried} recently that you liked?"
ask.letdown:
  goal: Ask for {a_noun} that they {tried} and did not like.
  notes:
    - "Have you {have_tried} (any|anything) (lately |)that you (did not|didn't) like?"
    - "What (is|was) the last bad {noun} you {tried}?"
ask.avoid:
  goal: Ask what kind of {noun} they dislike.
  notes:
    - "Is there any (kind|type) of {noun} (that |)you (don't|do not) like?"
    - "Are there any (kinds of |){nouns} you (don't like|stay away from)?"
    - "(Is there anything|Anything) you don't like?"
ask.name:
  goal: Ask whether they have a favourite {column}.
  notes: ["Do you have a favorite {column}?", "Is there any {column} (that |)you like?"]
ask.confirm:
  goal: Check that they still want {group}.
  notes:
    - "So you (still |)want (to stick with {group}|{a_one}), right?"
    - "(So are|Are) you still (looking for|in the mood for) {a_one}?"
    - "So would you like me to (find|recommend) {a_one}?"
ask.why.positive:
  goal: Ask what they liked about {title}.
  notes:
    - "What did you (like|enjoy) (most |the most |)about ({it}|that one|that {noun})?"
    - "What was it about ({it}|that one) that you liked?"
    - "Why did you like {it}( so much|)?"
ask.why.negative:
  goal: Ask what they disliked about {title}.
  notes: ["What (didn't you|did you not) like about ({it}|that one)?", "What was wrong with {it}?"]

# The recommender: suggesting

search:
  goal: Say that you have something for them.
  notes:
    - "I (think I |might |)have (an idea|a good one|just the {noun}|one|a recommendation) for you."
    - "Let me (think|see what I can find)( for a second|)."
    - "I (think I |)know (a good one|just the one|one you might like)."
search.again:
  goal: Say that you will try another.
  notes:
    - "Let me (try|find you|think of) (another one|something else)."
    - "I (do |)have (another one|one more|another idea|another {noun})( for you| in mind|)."
basis:
  goal: Explain that you are choosing among {group}, going by what they told you.
  notes:
    - "I am (thinking of|looking at) {group} (based on|because of) what you (told me|said)."
    - "You said {group}, so that is what I'm (going with|looking at)."
pitch.urge:
  goal: Suggest {title}, and urge them to give it a go.
  notes:
    - "(I think you|You|Then you|Well, you) (should|should really|should definitely|have to) ({try}|check out) {title}."
    - "I think you (would|will|might) (really like|like|enjoy|love) {title}."
    - "(You could|Maybe) give {title} a (try|shot)."
    - "I (would |really |highly |)recommend {title}( to you| for you|)."
    - "There is {a_noun} called {title} that I think you (would|will|might) (like|enjoy)."
    - "My recommendation (for you |)(is|would be) {title}."
    - "{title} (would|might) be a good one for you."
pitch.because:
  goal: Suggest {title}, because they said that they like {group}.
  notes:
    - "(Since|If) you like {group}, (you should {try}|I would recommend|you might (like|enjoy)|I think you will like) {title}."
pitch.tried:
  goal: Bring up {title} by asking whether they have {have_tried} it.
  notes:
    - "Have you (ever ||){have_tried} (the {noun} ||){title}?"
    - "Have you {have_tried} {title} (yet|before|by any chance)?"
    - "Did you (ever |get to |){try} {title}?"
    - "(How|What) about {title}, have you {have_tried} (it|that|that one)?"
pitch.thoughts:
  goal: Bring up {title} by asking what they would think of it.
  notes: ["(What|How) about {title}?", "(How would you feel|What do you think) about {title}?"]
pitch.fact:
  goal: "Put forward {title}, with this fact: it {fact}."
  notes:
    - "There is (also |){a_noun} called {title} that {fact}."
    - "(One option is|There's) {title}, (which|it) {fact}."
pitch.self:
  goal: Put forward {title} as one that you like and go back to yourself.
  notes:
    - "If it were me, I would {try} {title}."
    - "One of my favorites is {title}, I would pick it again any day."
  when:
    pastime:
      - "I (love|really like) {title}, and I (want|am planning) to {try} it again( soon|)."
      - "My favorite is {title}, I could {try} it over and over."
pitch.experience:
  goal: Put forward {title} by telling of a time that you {tried} it and enjoyed it.
  notes:
    - "I (just |){tried} {title} (last week|the other day|recently) and (I |)(loved it|liked it a lot|thought it was great)."
  when:
    pastime:
      - "I {tried} {title} (with a friend|with my family) and (loved|enjoyed) it."
fact:
  goal: "Give this fact about {title}: it {fact}."
  notes:
    - "{it} {fact}."
    - "{it} {fact}."
    - "(I know|I believe) {it} {fact}."
gist:
  goal: 'Say briefly, in your own words, what {title} is about, from this: "{gist}"'
  notes: ["(Basically|So basically|In short), {gist}", "As for {it}, {gist}"]
opinion: &opinion
  goal: 'Give this as your own view of {title}: "{quote}"'
  notes:
    - "{passage}"
    - "{passage}"
    - "{passage}"
    - "(Honestly|I have to say|To me), {passage}"
    - "{it} is a (good|great) {noun}, {passage}"
    - "As for {it}, {passage}"
  attributed:
    goal: 'Pass on what a reviewer said of {title}, as their view: "{quote}"'
    notes: ['One reviewer (said|wrote) of {it}: "{quote}"', 'A review of {it} says: "{quote}"']
verdict:
  <<: *opinion
  notes:
    - "I (liked|loved|really like|enjoyed) {it}, {passage}"
    - "I (think {it} is|thought {it} was) (good|great|good|pretty good), {passage}"
drawback:
  goal: 'Own up to this weak point of {title}, and do not talk it away: "{quote}"'
  notes:
    - "The only (thing|problem) with {it} is that {passage}"
    - "(Well, my|My) one complaint about {it} is that {passage}"
    - "{it} is not perfect, {passage}"
  attributed:
    goal: 'Pass on a reviewer''s complaint about {title}, as theirs: "{quote}"'
    notes: ['One reviewer complained about {it}: "{quote}"']
no_view:
  goal: Admit that you cannot tell them more than you have about {title}.
  notes:
    - "Sorry, I can't (really |)tell you much more about {it}."
    - "I (don't|do not) know enough about {it} to say."
experience:
  goal: Tell of a time that you {tried} {title} and enjoyed it. Add no facts about it.
  notes:
    - "I {tried} {it} (last year|a while ago) and (loved it|was very happy with it)."
  when:
    pastime:
      - "I (have|have actually) {have_tried} {it} (twice|a few times|more than once|so many times)( myself|)."
      - "I {tried} {it} (with my family|with a friend) and had a (great|good) time."
urge:
  goal: Encourage them to give {title} a go.
  notes:
    - "I (really |)think you (would|will|might) (like|enjoy|like|love) {it}(.|!)"
    - "You should (definitely |really |)(give {it} a (try|shot)|check {it} out|{try} {it})."
    - "{it} (sounds|seems) like (a good fit for you|something you would like)."
    - "I (highly|definitely|would really) recommend {it}(.|!)"
    - "{it} is (definitely |really |)worth {trying}."
reassure:
  goal: Reassure them that {title} is worth a try.
  notes:
    - "I (really|still|do) think you (would|will) (like|enjoy) {it}."
    - "Give {it} a chance, you might (be surprised|like it)."
    - "I think {it} is worth a (try|shot)."
    - "Trust me, you will like {it}."
confirm:
  goal: Ask whether they would like to go with {title}.
  notes:
    - "(Do you want|Would you like) to (go with|{try}|{try}|check out) ({it}|that one)?"
    - "Does ({it}|that) sound (good|good to you|like something you would (like|{try}))?"
    - "Would you be interested in ({trying} {it}|that one|that)?"
    - "(Would|Will) {it} work for you?"
    - "Do you think you (would|will) ({try}|like) {it}?"
    - "Is that something you would (like to {try}|be interested in)?"
thoughts:
  goal: Ask what they think of the idea of {title}.
  notes: ["What do you think( of {it}| about that one|)?", "How does ({it}|that) sound( to you|)?"]
resume.confirm:
  goal: Come back to {title}, and ask whether they want it.
  notes: ["(Anyway|So), (do you want|would you like) to (go with|{try}) {it}?"]
resume.thoughts:
  goal: Come back to {title}, and ask what they think of it.
  notes: ["(Anyway|So), (what do you think of {it}|how does {it} sound)?"]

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
  goal: Say hello.
  notes: ["(Hi|Hello|Hi there)(!|!|.)", "(Hi|Hello)!"]
  when:
    casual: ["(Hey|Hey there)!"]
    formal: ["(Hello|Good afternoon)."]
    friends: ["Hey!"]
    acquaintances: ["Hi again!"]
    phone call: ["Hi, I hope you can hear me okay."]
react:
  goal: React in a word or two to what you just heard.
  notes: ["(Oh|Ah) (ok|okay|I see|really|nice|wow)(.|!)", "(Ok|Okay|I see|Hmm|Interesting|Oh, interesting)."]
  when:
    casual: ["(Oh cool|Oh ok|Nice)(.|!)"]
react.agreed:
  goal: Show in a word or two that you are glad they agree.
  notes: ["(Yeah|Yes|Right|I know|Exactly|Haha yes|Oh good|Nice)(.|!)"]
  when:
    casual: ["(Haha|Lol yeah)(.|!)"]
mood:
  goal: 'Say how you are, along the lines of "{words}"'
  notes: ["{words}"]
where:
  goal: Mention that you are {words}.
  notes: ["(I'm|I am|I am) (just |){words} (right now|today|at the moment)."]
time:
  goal: 'Let them know: "{words}"'
  notes: ["{words}"]
who:
  goal: Mention that you are a {words}, in case it helps.
  notes: ["(I'm|I am|I am) a {words}, if that helps."]
want:
  goal: Say that you are looking for {words}.
  notes:
    - "(I'm|I am|I was) (looking for|looking for|trying to find|hoping to find) {words}."
    - "I (need|want|would like|would love) (to find |){words}."
    - "(Can|Could) you (help me find|recommend|suggest) {words}?"
    - "Do you (have|know of) {words}?"
  when:
    formal: ["I would like to find {words}, please."]
want.topic:
  goal: Say that you are looking for {group}.
  notes:
    - "(I'm|I am|I am) (looking for|in the mood for) (a good {one}|{a_one}|some {group})."
    - "I (really |usually |mostly |)(like|love) {group}."
narrow:
  goal: "Narrow that down: {words}."
  notes: ["(I would like|What I want is|I was hoping for|I need) {words}."]
city:
  goal: Say that you only want {group}, since that is where you are.
  notes: ["I (want|need|am looking for) {a_one}, since that is where I (am|live).", "I would like to stick to {group}."]
flexible:
  goal: Add that you are open to other kinds too.
  notes:
    - "(I'm|I am|I am) (pretty |)open to (other things|other kinds|anything else|other ideas) (too|though)."
    - "I (don't mind trying|would try) something different (too|though)."

# The person: tastes

like:
  goal: Mention that you also like {group}.
  notes:
    - "I also (like|like|love|enjoy) {group}."
    - "I (like|love|enjoy) {group} (too|also|as well)."
    - "(I'm|I am|I am) also (into|a fan of|a big fan of) {group}."
    - "A good {one} is always (nice|fun|great) too."
like.unasked:
  goal: Add, in case it helps, that you also like {group}.
  notes:
    - "(Oh and|By the way,|If it helps,) I also (like|love|enjoy) {group}."
    - "I (really |)(like|love) {group} (too|as well)."
    - "I am also a (big |)fan of {group}."
dislike.unasked:
  goal: Add, before they suggest anything, that you do not like {group}.
  notes:
    - "(Oh and|By the way,|Just so you know,) I (don't|do not) like {group}."
    - "I am not a (big |)fan of {group} though."
like.instead:
  goal: Say that you do like {group}.
  notes:
    - "(But I do|I do) (like|love|enjoy) {group}."
    - "(I'm|I am|I am) more into {group}."
    - "I like {group} (more|better|a lot more)."
    - "But I (like|love) {group}."
like.answer:
  goal: Answer that you like {group}.
  notes: ["I (like|love|always enjoy|like) {group}.", "(Probably|I would say) {group}, I love those."]
like.welcome:
  goal: Be pleased by that, since you like {group}.
  notes: ["Oh(,|) I (love|really like) {group}!"]
dislike:
  goal: Mention that you do not like {group}.
  notes:
    - "I (don't|do not) (like|care for) {group}( though|)."
    - "Just no {group}, please."
    - "(I'm|I am|I am) not (into|a fan of|a big fan of) {group}( though|)."
dislike.answer:
  goal: Answer that you do not like {group}.
  notes:
    - "I (really |)(don't|do not) (like|care for) {group}."
    - "I (can't stand|stay away from|hate) {group}."
    - "I have never liked {group}."
    - "(I'm|I am|I am) not a (big |)fan of {group}."
dislike.told:
  goal: "Give your reason: you do not like {group}."
  notes: ["I (just |)(don't|do not) like {group}.", "(I'm|I am|I am) not (really |)(into|a fan of) {group}."]
dislike.known:
  goal: "Give your reason: you gather that it is one of those {group}, which you do not like."
  notes:
    - "I (think|heard) that is {a_one}, but I (don't|do not) like those."
    - "I am not (into|a fan of) {group}, and I (think|heard) that is one."
insist:
  goal: "Give your reason: it is {group} that you want."
  notes: ["I would rather {try} {a_one}.", "I was hoping for (more of |){a_one}."]
"yes":
  goal: Answer that yes, you like {group}.
  notes:
    - "(Yes|Yes|Yeah|Oh yes|Yes I do), I (love|like|like|enjoy) {group}(.|!)"
    - "(I do|Yes|Definitely), I am a (big |huge |)fan of {group}."
    - "Yes, I do (like|enjoy) {group}( a lot|)(.|!)"
    - "(Yes|Sure), I love a good {one}."
  when:
    casual: ["Yeah, {group} are (great|awesome)."]
"no":
  goal: Answer that no, you do not like {group}.
  notes:
    - "No, I (don't|do not) (like|care for) {group}."
    - "Not really, (I am not into {group}|{group} are not my thing)."
    - "(I'm|I am|I am) not (really |)a (big |)fan of {group}( to be honest|)."
  when:
    casual: ["Nah, I (can't stand|hate) {group}."]
indifferent:
  goal: Answer that you have no strong feeling about {group} either way.
  notes:
    - "{group} are (ok|okay|alright|fine)( I guess| sometimes|)."
    - "Sometimes, but {group} are (hit or miss|just ok) for me."
    - "It depends on the {noun}, some {group} are ok."
    - "I don't mind {group}(, but they are not my favorite|)."
    - "I can take or leave {group}."
nothing:
  goal: Answer that nothing comes to mind.
  notes:
    - "Nothing comes to mind( right now|)."
    - "(Hmm, |)I can't think of (any|one|anything)( right now|)."
    - "Not that I can (think of|remember)."
confirmed:
  goal: Confirm that.
  notes: ["Yes(, that's right|, exactly|, please| please|, that would be great)(.|!)"]
  when:
    casual: ["(Yep|Yeah), that's it."]
nudge:
  goal: React in a word or two, and ask what they would suggest.
  notes:
    - "(So what|What) (would|do) you (suggest|recommend)( for me|)?"
    - "Do you have (any (recommendations|suggestions|ideas)|{a_noun} in mind|something in mind)( for me|)?"
    - "(So can|Can) you (recommend|think of) (something|anything|{a_noun}) (I might like|for me|like that)?"
    - "Is there (anything|{a_noun}) (that |)you would recommend?"
    - "What do you think I should {try}?"
withdraw:
  goal: Say that you have changed your mind about looking for {group}.
  notes:
    - "Actually, (I changed my mind about|maybe not) {group}."
    - "(On second thought|You know what), (forget|never mind) the {group}."
want.instead:
  goal: Say that you now want {group} instead.
  notes:
    - "I (think I |)(feel like|want|would rather {try}) {a_one} (instead|now|today)."
    - "(I'm|I am|I am) more in the mood for {a_one}( now|)."

# The person: items that they know

loved:
  goal: Mention that you have {have_tried} {title} and liked it.
  notes:
    - "I (loved|really liked|enjoyed|liked) {title}( a lot|, for example|)."
    - "One of my (favorites|favorite {nouns}) is {title}."
    - "I (thought {title} was|think {title} is) (great|good|amazing|awesome)."
loved.unasked:
  goal: Add, in case it helps, that you have {have_tried} {title} and liked it.
  notes:
    - "(By the way|If it helps), I (loved|really liked|enjoyed) {title}."
    - "(Another|One) {noun} I (liked|loved) was {title}."
    - "I (also |){tried} {title} and (loved|liked) it."
hated.unasked:
  goal: Add, in case it helps, that you have {have_tried} {title} and did not like it.
  notes:
    - "(By the way|Just so you know), I {tried} {title} and (didn't|did not) (like|enjoy) it."
    - "One I did not like was {title}."
loved.answer:
  goal: Answer that you {tried} {title} and liked it.
  notes:
    - "I (just |recently |){tried} {title} and (I |)(loved|really liked|enjoyed|liked) it( a lot|)."
    - "I (loved|enjoyed|liked) {title}(.|!)"
    - "I {tried} {title} not long ago, and it was (great|really good|pretty good|so good)."
    - "(Probably|That would be|I would have to say) {title}, I (loved it|thought it was (great|awesome|amazing))."
hated:
  goal: Mention that you have {have_tried} {title} and did not like it.
  notes:
    - "I {tried} {title} and (didn't|did not) (like|enjoy) it( very much|)."
    - "Nothing like {title}, please, I didn't like that one."
    - "I was not a fan of {title}."
hated.answer:
  goal: Answer that you {tried} {title} and did not like it.
  notes:
    - "I {tried} {title} and (didn't|did not) like it( at all|)."
    - "I was (pretty |)disappointed (by|with) {title}."
seen.loved:
  goal: Say that you have already {have_tried} {title}, and liked it.
  notes:
    - "(Oh |)I have (already |){have_tried} ({it}|that one|that), and I (loved|liked|liked|enjoyed) it(.|!)"
    - "(Oh, |)I {tried} ({it}|that one) (a while ago|last year|already) and (loved|really liked) it."
    - "I have {have_tried} {it}( already|), it was (great|good|so good|a good {noun}|pretty good)(.|!)"
seen.hated:
  goal: Say that you have already {have_tried} {title}, and did not like it.
  notes:
    - "I have (already |){have_tried} ({it}|that one), (and|but) I (didn't|did not) (like|enjoy) it."
    - "I {tried} {it} (a while ago|last year) and was (a little |pretty |)disappointed."
    - "I did {try} {it}, but I was not a fan."
seen.mixed:
  goal: Say that you have already {have_tried} {title}, and found it neither good nor bad.
  notes: ["I have (already |){have_tried} {it}, and it was (just ok|ok I guess|alright)."]
because:
  goal: 'Give this as your own reason: "{quote}"'
  notes: ["{passage}", "As for {it}, {passage}"]
why:
  goal: 'Answer with this as your own view of {title}: "{quote}"'
  notes: ["{passage}", "(For me|Well), {passage}", "As for {it}, {passage}"]

# The person: weighing a suggestion

unseen:
  goal: Say that you have not {have_tried} {title}.
  notes:
    - "(No, |No |)I (haven't|have not) {have_tried} ({it}|that one|that)( yet|)."
    - "No(,|) I (haven't|have not)( yet|)."
    - "(No, |)I have never {have_tried} {it}."
    - "I don't think I have( actually|)."
    - "Not yet(, no|)."
inquire.fact:
  goal: 'Ask: "{inquiry}"'
  notes: ["{inquiry}"]
inquire.gist:
  goal: Ask them to tell you more about {title}.
  notes:
    - "(Can|Could) you tell me (more|a little|a bit more) about ({it}|that one)?"
    - "What is ({it}|that|that one) (about|like|all about)?"
    - "What's {it} (about|like)?"
inquire.verdict:
  goal: Ask whether {title} is any good.
  notes:
    - "Is {it} (any good|good|really good)?"
    - "(Is {it}|Do you think {it} is) worth {trying}?"
    - "What is (so |)good about {it}?"
    - "Do you think {it} is a good one?"
inquire.drawback:
  goal: Ask whether {title} has a weak point.
  notes:
    - "Is there anything (bad|not so good) about {it}?"
    - "(Does {it} have|Are there) any (downsides|problems)?"
hedge:
  goal: Say that you are unsure about {title}. Neither accept nor refuse it.
  notes:
    - "(I'm|I am|I am) not (so |really |too |)sure about ({it}|that one|that)( yet|)."
    - "(I'm|I am|I am) (still |kind of |)on the fence about {it}."
    - "Maybe, I (don't know|am not sure) if {it} is for me( though|)."
    - "I don't know, I might like {it} or I might not."
    - "Hmm, maybe, I would have to think about {it}."
keen:
  goal: Say that {title} appeals to you.
  notes:
    - "({it}|That|That) (sounds|does sound) (good|great|interesting|good|pretty good|perfect|awesome|like something I would (like|enjoy))(.|!)"
    - "({it}|That) sounds like a (good|great) (one|{noun}|idea)."
    - "I think I (would|will) (like|enjoy) ({it}|that)."
tolerate:
  goal: Say that you can live with that flaw.
  notes:
    - "I don't (really |)mind that."
    - "That (doesn't|does not) bother me( much|)."
    - "That's (ok|fine|not a big deal)( with me|)."
accept:
  goal: Say that you will {try} {title}.
  notes:
    - "(Ok, |Sure, |Yes, |Yes, |)(I will|I think I will|I will definitely) (give {it} a (try|shot)|{try} {it}|go with ({it}|that one|your recommendation)|check ({it}|that one|that) out|have to {try} {it})(.|!)"
    - "(Yes, |)I would (love|like) to {try} ({it}|that|this {noun})(.|!)"
    - "(Yes, |)I will take (that|your) recommendation(.|!)"
    - "I am going to ({try} {it}|check {it} out)( soon| this weekend|)."
  when:
    casual: ["I'm sold, I'll {try} {it}."]
    formal: ["I believe I will {try} {it}, thank you."]
reject:
  goal: Turn {title} down.
  notes:
    - "(Hmm, |)I (don't|do not) think ({it}|that one|that) is for me."
    - "I (think I |)will (have to |)(pass on|skip) ({it}|that one)."
    - "(I'm|I am|I am) not in the mood for ({it}|that)."
    - "({it}|That) (doesn't|does not) (really |)(appeal to me|sound like my kind of {noun})."
    - "(I'm|I am|I am) not (really |too |that |)interested in ({it}|that one)."
    - "I don't think I would like ({it}|that one)."
hearsay:
  goal: 'Give your reason: you read a bad review of {title}, which said "{quote}"'
  notes:
    - 'I (read|saw) a review of {it} that said "{quote}"'
    - '(A friend|Someone I know) {tried} {it} and (said|told me) "{quote}"'
put_off:
  goal: Say that this flaw puts you off.
  notes: ["That would (bother|annoy) me( too much|).", "That (kind of |)(puts me off|ruins it for me)."]
another:
  goal: Ask for a different suggestion.
  notes:
    - "Do you have (anything else|another one|any other (ideas|suggestions|recommendations))?"
    - "What else (is there|do you have|would you recommend)?"
    - "(Is there anything|Anything) else( you can think of| you would recommend|)?"
    - "Can you think of (something else|another one)?"
aside:
  goal: 'Wander off the subject with this, as it crosses your mind: "{words}"'
  notes: ["Sorry, I got distracted. {words}", "This is off topic, but {aside}", "(By the way|Oh), {aside}"]

# The person: going

give_up:
  goal: End the search without choosing anything.
  notes:
    - "I think (I'll|I will) (just |)(leave it for today|stop looking for now), (thanks|thank you) (anyway|though)."
    - "(Let's|Maybe we should) stop here, I (don't think I will pick anything today|haven't found what I want)."
leave.tired:
  goal: Break off without choosing, because you have had enough.
  notes:
    - "Sorry, this is taking (too long|a while), so (I'm|I am|I am) going to go."
    - "(I'm|I am|I am) too tired to keep looking, so I am going to go now."
leave.busy:
  goal: Break off without answering, because you have to go.
  notes:
    - "Sorry, (something came up and |)I have to go( now|)."
    - "Oh, (I'm|I am|I am) out of time, I (need to|have to) (run|go)."
thanks:
  goal: Thank them.
  notes:
    - "(Thanks|Thank you|Thank you)( so much| very much|)( for (the|your) (help|recommendation|suggestion)|)(!|!|.)"
    - "(Thanks|Thank you|Thank you)( again| so much|), (have a (good|great|nice) (day|night|one)|that was helpful|you were a big help|bye)!"
    - "(Great|Ok|Awesome|I will), (thanks|thank you)( so much| for the recommendation|)!"
bye:
  goal: Say goodbye, with no hard feelings.
  notes: ["(No worries|That's okay|It's ok), (bye|thanks for trying|thank you anyway)."]
