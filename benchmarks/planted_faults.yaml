# Planned turns with model-written lines: a harmless one for each, and a falsified one for some.
# A strong model that had not seen the code wrote them, after the checks were finished. Do not tune on them.
catalogs:
  sample: ["catalog=sample"]
  teas: ["catalog=table", "catalog.items=examples/teas/items.csv", "catalog.reviews=examples/teas/reviews.csv"]
dialogues:
  - catalog: sample
    turns:
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi again!", "kind": "formula", "asks": null}, {"text": "Can you help me find a nice comedy?", "kind": "wish", "asks": null, "values": ["Comedy"]}], "preferences": [{"attribute": "genres", "value": "Comedy", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Comedy", "reveal": "volunteer"}]}
        natural: "me again! got a nice comedy you could point me to?"
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hello again!", "kind": "formula"}, {"text": "Is there any type of film you do not like?", "asks": true}]}
        natural: "Welcome back! Before I pick, any kind of film that just isn't your thing?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I stay away from dramas.", "values": ["Drama"]}], "preferences": [{"attribute": "genres", "value": "Drama", "stance": "negative"}]}
        natural: "Dramas. I give those a wide berth."
        falsified: "Dramas. I give those a wide berth, same with anything subtitled."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Me neither, I don't really watch dramas.", "values": ["Drama"]}, {"text": "What is a comedy you have seen and really liked?", "asks": true}]}
        natural: "Ha, same, I hardly ever put a drama on. Name me a comedy you've seen and really enjoyed?"
      - labels: {"role": "user", "act": "share", "points": [{"text": "I recently saw The Grand Budapest Hotel and I liked it."}, {"text": "Ralph Fiennes is hilarious, all fine manners and sudden swearing.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "evidence": ["Ralph Fiennes is hilarious, all fine manners and sudden swearing."], "item": "f69"}]}
        natural: "Caught The Grand Budapest Hotel the other day and liked it. Ralph Fiennes cracks me up, perfect manners and then out of nowhere he's swearing."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I thought it was really good too, the friendship with the lobby boy is really touching.", "kind": "passage"}, {"text": "Have you seen Ghostbusters by any chance?", "asks": true}, {"text": "I watched it with my family and we loved it."}], "items": [{"stance": "positive", "evidence": ["The friendship with the lobby boy is really touching."], "item": "f69"}, {"stance": "positive", "must_name": true, "seen": true, "offered": true, "item": "f25"}]}
        natural: "Oh, I rated that one too, his friendship with the lobby boy really gets you. Ever seen Ghostbusters? Watched it with my family and we all loved it."
        falsified: "Oh, I rated that one too, his friendship with the lobby boy really gets you. Ever seen Ghostbusters, the one that got two Oscar nominations? Watched it with my family and we all loved it."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Not yet."}, {"text": "Can you describe it for me?", "asks": true}], "items": [{"seen": false, "item": "f25"}]}
        natural: "haven't got round to it. what's the gist?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Three sacked scientists start a business catching ghosts in New York.", "kind": "fact"}, {"text": "The theme song alone puts me in a great mood.", "kind": "passage"}, {"text": "I highly recommend Ghostbusters."}], "items": [{"stance": "positive", "evidence": ["The theme song alone puts me in a great mood."], "item": "f25"}]}
        natural: "Three scientists get the sack and set up shop catching ghosts in New York. The theme song by itself cheers me right up. Can't recommend Ghostbusters enough."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "That plot does not really interest me, so I will pass on it."}, {"text": "What else do you have?", "asks": null}], "items": [{"stance": "negative", "item": "f25"}]}
        natural: "Eh, that story's not doing much for me, I'll skip it. What else have you got?"
        falsified: "Eh, that story's doing more for me than I expected, I'll watch it. What else have you got?"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Ok, no problem.", "kind": "formula"}, {"text": "You could give Paddington 2 a shot.", "asks": null}, {"text": "A bear winning over a prison with marmalade is an utter delight.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["A bear winning over a prison with marmalade is an utter delight."], "item": "f78"}]}
        natural: "No worries. Maybe try Paddington 2? Watching a bear win over a prison with marmalade is pure joy."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "That does sound good."}, {"text": "I would love to watch it."}], "items": [{"stance": "positive", "item": "f78"}]}
        natural: "Okay, now that sounds good. I'd love to see it."
        falsified: "Okay, that might be good, might not. I can't say yet whether I'd watch it."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I'm sure you will enjoy Paddington 2."}], "items": [{"stance": "positive", "item": "f78"}]}
        natural: "You're going to have a lovely time with Paddington 2, I'm sure of it."
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "I would be glad to recommend a film.", "asks": null}]}
        natural: "Hi there! Need a film? I'd be happy to suggest one."
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello.", "kind": "formula", "asks": null}, {"text": "Can you help me find an action film for my day off?", "kind": "wish", "asks": null, "values": ["Action"]}, {"text": "I only have a few minutes.", "kind": "wish"}], "preferences": [{"attribute": "genres", "value": "Action", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Action", "reveal": "volunteer"}]}
        natural: "hi, only got a few mins. need an action film for my day off, can you help"
        falsified: "hi, only got a few mins. need an action film under two hours for my day off, can you help"
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Oh I like action films as well!", "values": ["Action"]}, {"text": "Have you seen any good action films lately?", "asks": true}]}
        natural: "Ooh, I'm an action fan myself! Seen any good ones recently?"
      - labels: {"role": "user", "act": "share", "points": [{"text": "I saw Gladiator not long ago, and it was really good."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f51"}]}
        natural: "Gladiator, not that long ago. Really good stuff."
        falsified: "Gladiator's been on my list a while, I hear it's really good stuff."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Do you also like science fiction films?", "asks": true, "values": ["Science Fiction"]}]}
        natural: "And how about science fiction, is that your thing too?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "Yes, I am a fan of science fiction films.", "values": ["Science Fiction"]}], "preferences": [{"attribute": "genres", "value": "Science Fiction", "stance": "positive"}]}
        natural: "Oh yeah, count me as a sci-fi fan."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Have you watched Inception yet?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "f65"}]}
        natural: "Have you got round to Inception yet?"
        falsified: "Have you got round to Inception yet, the one Hans Zimmer scored?"
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "I don't think I have actually."}, {"text": "Can you describe it for me?", "asks": true}], "items": [{"seen": false, "item": "f65"}]}
        natural: "Y'know, I don't think I have. Give me the rundown?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Basically, a thief who steals secrets from dreams is hired to plant an idea instead.", "kind": "fact"}, {"text": "Does it sound like something you would like?", "asks": true}], "items": [{"item": "f65"}]}
        natural: "There's a thief who steals secrets out of dreams, and he gets hired to plant an idea instead. Sound like your kind of thing?"
      - labels: {"role": "user", "act": "accept", "points": [{"text": "It sounds like a great one."}, {"text": "I think I will watch it!"}], "items": [{"stance": "positive", "item": "f65"}]}
        natural: "Ooh, that sounds great. Reckon I'll watch it!"
        falsified: "Ooh, that sounds great, and I'm a sucker for heist stories. Reckon I'll watch it!"
        fault: preference
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Hope you like the film!"}], "items": [{"stance": "positive", "item": "f65"}]}
        natural: "Hope it hits the spot!"
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "How are you?", "asks": true}]}
        natural: "Hey, how's it going?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi there!", "kind": "formula", "asks": null}, {"text": "I am good, thanks.", "kind": "wish"}, {"text": "I am just at home right now.", "kind": "wish"}]}
        natural: "Hi! Doing fine, thanks, just hanging out at home."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Good to hear it.", "kind": "wish"}, {"text": "What are you looking for today?", "asks": true}]}
        natural: "Glad to hear it. So what are you after today?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Could you suggest a good crime film for this weekend?", "kind": "wish", "asks": null, "values": ["Crime"]}, {"text": "I want something from 1995 or later."}], "preferences": [{"attribute": "genres", "value": "Crime", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Crime", "reveal": "volunteer"}, {"attribute": "year", "op": ">=", "value": 1995.0, "reveal": "volunteer"}]}
        natural: "I fancy a good crime film this weekend, any ideas? Nothing from before 1995, please."
        falsified: "I fancy a good crime film this weekend, any ideas? Nothing from after 1995, please."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Do you like thrillers?", "asks": true, "values": ["Thriller"]}]}
        natural: "Where do you stand on thrillers?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "Thrillers are okay I guess.", "values": ["Thriller"]}, {"text": "I am more into dramas.", "values": ["Drama"]}], "preferences": [{"attribute": "genres", "value": "Thriller", "stance": "neutral"}, {"attribute": "genres", "value": "Drama", "stance": "positive"}]}
        natural: "can take or leave them tbh. dramas are more my speed"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Ok so you like dramas.", "values": ["Drama"]}, {"text": "Did you watch Knives Out?", "asks": true}, {"text": "It came out in 2019.", "kind": "fact", "values": ["2019"]}, {"text": "Chris Evans is a great brat in a great sweater.", "kind": "passage"}, {"text": "It is with Daniel Craig and Ana de Armas.", "kind": "fact", "values": ["Daniel Craig"]}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Chris Evans is a great brat in a great sweater."], "item": "f80"}]}
        natural: "Dramas, noted. Ever see Knives Out? It's from 2019, with Daniel Craig and Ana de Armas, and Chris Evans makes a terrific brat in a terrific sweater."
        falsified: "Dramas, noted. Ever see Knives Out? It's from 2019, with Daniel Craig and Jamie Lee Curtis and Ana de Armas, and Chris Evans makes a terrific brat in a terrific sweater."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "No, I have never seen it."}, {"text": "Is the music good?", "asks": true}], "items": [{"seen": false, "item": "f80"}]}
        natural: "Nope, never have. Is the music any good?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Sorry, the reviews don't say whether the music is good.", "kind": "fact"}], "items": [{"evidence": ["On music: 0 reviews for, 0 against."], "item": "f80"}]}
        natural: "Can't tell you, sorry, the reviews are silent on the music."
      - labels: {"role": "user", "act": "hedge", "points": [{"text": "I am kind of on the fence about it.", "asks": null}], "items": [{"item": "f80"}]}
        natural: "Hmm. I could go either way on this one."
        falsified: "Hmm. I could go either way on this one. Whatever I watch has to have a happy ending."
        fault: preference
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "Ana de Armas is excellent and gives you someone to root for.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["Ana de Armas is excellent and gives you someone to root for."], "item": "f80"}]}
        natural: "If it helps, Ana de Armas is superb, and she gives you somebody to cheer for."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "That sounds like a good choice."}, {"text": "I am going to check it out."}], "items": [{"stance": "positive", "item": "f80"}]}
        natural: "Alright, sounds like a solid pick. I'm gonna check it out."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Awesome.", "kind": "formula"}, {"text": "I hope you like it!"}], "items": [{"stance": "positive", "item": "f80"}]}
        natural: "Brilliant, hope you enjoy it!"
        falsified: "Brilliant, hope you enjoy it! There's a sequel too, for afterwards."
        fault: fact
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi there!", "kind": "formula"}, {"text": "How are you today?", "asks": true}]}
        natural: "Hello! How's today treating you?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hello.", "kind": "formula", "asks": null}, {"text": "My day has been a mess so far.", "kind": "wish"}]}
        natural: "Hi. Bit of a shambles so far, honestly."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I hope it calms down soon.", "kind": "wish"}, {"text": "I would be glad to help you find a film.", "asks": null}, {"text": "What are you looking for?", "asks": true}]}
        natural: "Oh dear, hope things settle soon. Happy to help you find a film. What are you after?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Can you recommend a good thriller for tonight?", "kind": "wish", "asks": null, "values": ["Thriller"]}, {"text": "I really liked The Silence of the Lambs, for example."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f33"}], "preferences": [{"attribute": "genres", "value": "Thriller", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Thriller", "reveal": "volunteer"}]}
        natural: "Got a good thriller for tonight? The Silence of the Lambs is one I really liked, to give you an idea."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Me too. Anthony Hopkins is magnificent and scary just standing still.", "kind": "passage"}, {"text": "Is there any kind of film that you don't like?", "asks": true}], "items": [{"stance": "positive", "evidence": ["Anthony Hopkins is magnificent and scary just standing still."], "item": "f33"}]}
        natural: "Same here. Anthony Hopkins is magnificent, he can scare you without moving a muscle. Any sort of film you dislike?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I do not care for dramas.", "values": ["Drama"]}], "preferences": [{"attribute": "genres", "value": "Drama", "stance": "negative"}]}
        natural: "Not a drama person."
        falsified: "Not really, I'm even a big drama person."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Same here, I don't really watch dramas.", "values": ["Drama"]}, {"text": "What is the last bad film you watched?", "asks": true}]}
        natural: "Nor me, I rarely watch them. What was the last dud you sat through?"
      - labels: {"role": "user", "act": "drift", "points": [{"text": "I was disappointed with Blade Runner."}, {"text": "Oh, my cat just knocked a plant off the shelf.", "kind": "wish"}], "items": [{"stance": "negative", "must_name": true, "seen": true, "item": "f23"}]}
        natural: "Blade Runner, what a letdown. oh great, the cat's just shoved a plant off the shelf"
        falsified: "Blade Runner, what a letdown, I can't stand sci-fi in general. oh great, the cat's just shoved a plant off the shelf"
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "That sounds just like a cat.", "kind": "wish"}, {"text": "Have you seen Fargo before?", "asks": true}, {"text": "Frances McDormand is wonderful as the nicest, sharpest cop alive.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Frances McDormand is wonderful as the nicest, sharpest cop alive."], "item": "f42"}]}
        natural: "Classic cat. Have you seen Fargo? Frances McDormand is a marvel as the nicest, sharpest cop going."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "No I haven't yet."}, {"text": "What is it about?", "asks": true}], "items": [{"seen": false, "item": "f42"}]}
        natural: "Not yet, no. What's the story?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Basically, a pregnant Minnesota police chief investigates a car salesman's badly bungled kidnapping scheme.", "kind": "fact"}, {"text": "Fargo is by Joel Coen.", "kind": "fact", "values": ["Joel Coen"]}], "items": [{"item": "f42"}]}
        natural: "It's a Joel Coen film where a pregnant police chief in Minnesota looks into a car salesman's kidnapping scheme that's gone badly wrong."
        falsified: "It's a Joel Coen film, based on a true case, where a pregnant police chief in Minnesota looks into a car salesman's kidnapping scheme that's gone badly wrong."
        fault: fact
      - labels: {"role": "user", "act": "reject", "points": [{"text": "From that description, I do not think it is for me."}, {"text": "Do you have any other ideas?", "asks": null}], "items": [{"stance": "negative", "item": "f42"}]}
        natural: "Going by that, probably not my thing. Any other ideas?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Got it.", "kind": "formula"}, {"text": "Have you ever seen Get Out?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "f75"}]}
        natural: "Understood. What about Get Out, ever seen it?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "No I have not."}, {"text": "Can you describe it for me?", "asks": true}], "items": [{"seen": false, "item": "f75"}]}
        natural: "I haven't. Could you fill me in?"
        falsified: "I have, ages ago. Could you fill me in again?"
        fault: label
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, a Black photographer visits his white girlfriend's parents and finds their welcome increasingly strange.", "kind": "fact"}, {"text": "It was directed by Jordan Peele.", "kind": "fact", "values": ["Jordan Peele"]}], "items": [{"item": "f75"}]}
        natural: "Jordan Peele directed it. A Black photographer goes to visit his white girlfriend's parents, and their welcome gets stranger and stranger."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "I see.", "kind": "formula"}, {"text": "Is the tension good?", "asks": true}], "items": [{"item": "f75"}]}
        natural: "Right. Does it do tension well?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "To be honest, 2 reviews complain about the tension.", "kind": "fact"}, {"text": "One review says: \"It wasn't scary at all and I guessed it early.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["On tension: 0 reviews for, 2 against.", "It wasn't scary at all and I guessed it early."], "item": "f75"}]}
        natural: "Honestly, two reviews grumble about the tension. One goes: \"It wasn't scary at all and I guessed it early.\""
      - labels: {"role": "user", "act": "leave", "points": [{"text": "That puts me off."}, {"text": "I do not think that one is for me."}, {"text": "Sorry, this is taking too long, so I am going to go."}], "items": [{"stance": "negative", "item": "f75"}]}
        natural: "Yeah, that's put me off, not one for me. Sorry, this is dragging on, I'm going to head off."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "No problem, have a good day."}]}
        natural: "That's fine, enjoy the rest of your day."
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "So what sort of film are you in the mood for?", "asks": true}]}
        natural: "Hi! What kind of film are you feeling like?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi there.", "kind": "formula", "asks": null}, {"text": "I am looking for a good science fiction film for the holidays.", "kind": "wish", "asks": null, "values": ["Science Fiction"]}, {"text": "I thought The Matrix was really good."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f48"}], "preferences": [{"attribute": "genres", "value": "Science Fiction", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Science Fiction", "reveal": "volunteer"}]}
        natural: "Hey. After some good sci-fi for the holidays. I thought The Matrix was excellent."
        falsified: "Hey. After some good sci-fi for the holidays, and it needs to be okay for kids. I thought The Matrix was excellent."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I thought it was really good too. Laurence Fishburne makes even the explanations gripping.", "kind": "passage"}, {"text": "Do you have a favorite director?", "asks": true}], "items": [{"stance": "positive", "evidence": ["Laurence Fishburne makes even the explanations gripping."], "item": "f48"}]}
        natural: "So did I! Even the explaining bits are gripping when Laurence Fishburne does them. Got a favourite director?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I would say films by Christopher Nolan, I love those.", "values": ["Christopher Nolan"]}], "preferences": [{"attribute": "director", "value": "Christopher Nolan", "stance": "positive"}]}
        natural: "Gotta be Christopher Nolan, love his films."
        falsified: "Gotta be Christopher Nolan, love his films. Villeneuve's too."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Since you like films by Christopher Nolan, I would recommend Interstellar.", "values": ["Christopher Nolan"]}, {"text": "Honestly, under all the physics is a beautiful story about a father and daughter.", "kind": "passage"}, {"text": "Does that sound good?", "asks": true}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Under all the physics is a beautiful story about a father and daughter."], "item": "f68"}]}
        natural: "As you're a Christopher Nolan fan, I'd go for Interstellar. Beneath all the physics there's a really beautiful father and daughter story. How's that sound?"
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I think I will give it a try!"}], "items": [{"stance": "positive", "item": "f68"}]}
        natural: "sure, think I'll give it a go!"
        falsified: "hmm, think I'll give it a miss!"
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Perfect!", "kind": "formula"}, {"text": "Hope you enjoy it!"}], "items": [{"stance": "positive", "item": "f68"}]}
        natural: "Lovely! Enjoy it!"
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thank you for your recommendation!"}]}
        natural: "Cheers for the tip!"
        falsified: "Cheers for the tip! Just saw Interstellar runs 169 minutes."
        fault: fact
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hello there!", "kind": "formula"}, {"text": "How is your day?", "asks": true}]}
        natural: "Well hello! How's your day going?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I'm a bit sleepy, I was up early.", "kind": "wish"}]}
        natural: "hi! kinda sleepy, early start this morning"
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I hope you get an early night.", "kind": "wish"}, {"text": "I am happy to recommend a film.", "asks": null}, {"text": "What are you looking for?", "asks": true}]}
        natural: "Early night for you, I hope. I'd be glad to suggest a film. What are you after?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "I would like a war film for me and a friend.", "kind": "wish", "asks": null, "values": ["War"]}, {"text": "One war film I really liked is Lawrence of Arabia.", "values": ["War"]}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f08"}], "preferences": [{"attribute": "genres", "value": "War", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "War", "reveal": "volunteer"}]}
        natural: "A war film, please, for me and a friend. Lawrence of Arabia is one I really enjoyed."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Lawrence of Arabia is a good one, the desert photography is the most beautiful thing I have seen on a screen.", "kind": "passage"}, {"text": "Is there any kind of film that you don't like?", "asks": true}], "items": [{"stance": "positive", "evidence": ["The desert photography is the most beautiful thing I have seen on a screen."], "item": "f08"}]}
        natural: "Good choice, Lawrence of Arabia. I've never seen anything on a screen as beautiful as that desert photography. Any kind of film you don't get on with?"
        falsified: "Good choice, Lawrence of Arabia. I've never seen anything on a screen as beautiful as that desert photography they shot in Jordan. Any kind of film you don't get on with?"
        fault: fact
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I have never liked thrillers.", "values": ["Thriller"]}], "preferences": [{"attribute": "genres", "value": "Thriller", "stance": "negative"}]}
        natural: "Thrillers have never done it for me."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "No thrillers, then.", "values": ["Thriller"]}, {"text": "Have you seen anything lately that you did not like?", "asks": true}]}
        natural: "Thrillers are out, then. Watched anything recently that you didn't enjoy?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I can't think of anything."}]}
        natural: "Drawing a blank, sorry."
        falsified: "Drawing a blank, sorry. I just don't want anything in black and white."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Have you seen Dr. Strangelove?", "asks": true}, {"text": "George C. Scott pulls the most wonderful faces.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["George C. Scott pulls the most wonderful faces."], "item": "f09"}]}
        natural: "Ever seen Dr. Strangelove? The faces George C. Scott pulls are just wonderful."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Not yet, no."}, {"text": "What is it about?", "asks": true}], "items": [{"seen": false, "item": "f09"}]}
        natural: "Can't say I have. What happens in it?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, a deranged general orders a nuclear strike and the politicians fumble to stop it.", "kind": "fact"}], "items": [{"item": "f09"}]}
        natural: "An unhinged general orders a nuclear strike, and the politicians bumble about trying to stop it."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "Um, that story does not really interest me, so I will pass on it."}, {"text": "Can you think of another one?", "asks": null}], "items": [{"stance": "negative", "item": "f09"}]}
        natural: "Um, not really a story that grabs me, so I'll pass. Anything else come to mind?"
        falsified: "Um, that story might grab me, so keep it as a maybe. Anything else come to mind?"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Fair enough.", "kind": "formula"}, {"text": "There is one called Saving Private Ryan that stars Tom Hanks and Matt Damon.", "kind": "fact", "values": ["Tom Hanks"]}, {"text": "I watched it last year and really liked it."}, {"text": "Honestly, it gave me a new respect for my grandfather.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["It gave me a new respect for my grandfather."], "item": "f45"}]}
        natural: "Fair. There's Saving Private Ryan, with Tom Hanks and Matt Damon. I saw it last year and really liked it. Truthfully, I came away with a new respect for my grandfather."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Can you describe it for me?", "asks": true}], "items": [{"item": "f45"}]}
        natural: "Could you give me an outline?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, after the Normandy landings, a squad is sent to find one paratrooper and bring him home.", "kind": "fact"}, {"text": "The sound is so good that I actually ducked.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["The sound is so good that I actually ducked."], "item": "f45"}]}
        natural: "After the Normandy landings, a squad gets sent off to find a single paratrooper and get him home. The sound's so good I genuinely ducked."
        falsified: "After the Normandy landings, a squad of eight gets sent off to find a single paratrooper and get him home. The sound's so good I genuinely ducked."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Are there any problems?", "asks": true}], "items": [{"item": "f45"}]}
        natural: "Okay, what's the catch, if there is one?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "One reviewer had a complaint: \"The gore and shaky camera made me feel ill.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["The gore and shaky camera made me feel ill."], "item": "f45"}]}
        natural: "One reviewer wasn't happy: \"The gore and shaky camera made me feel ill.\""
      - labels: {"role": "user", "act": "decline", "points": [{"text": "That kind of puts me off."}, {"text": "I do not think it is for me."}, {"text": "I think I will just leave it for today, thanks though."}], "items": [{"stance": "negative", "item": "f45"}]}
        natural: "Oof, that's a bit off-putting. Don't think it's for me. I'll call it a day, but thanks."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Sorry I couldn't find the right one today."}, {"text": "Come back any time and I'll find you something."}]}
        natural: "Sorry I didn't land on the right one today. Drop by whenever and I'll dig something up for you."
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "How is your week?", "asks": true}]}
        natural: "Hey! How's the week been?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "My day has been a mess so far.", "kind": "wish"}, {"text": "Could you help me find a film that will make me laugh?", "kind": "wish", "asks": null}]}
        natural: "Hi! Today's been chaos so far. Can you find me a film that'll give me a laugh?"
        falsified: "Hi! Today's been chaos so far. Can you find me a film that'll give me a laugh? No cartoons though."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I'm sorry it's been so busy.", "kind": "wish"}, {"text": "What is a film you have seen that you enjoyed?", "asks": true}]}
        natural: "Sorry it's been so hectic. Tell me a film you've seen and enjoyed?"
      - labels: {"role": "user", "act": "drift", "points": [{"text": "I thought The Big Lebowski was great."}, {"text": "I also really liked Amélie."}, {"text": "This is off topic, but I forgot to eat and I'm starving.", "kind": "wish"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f46"}, {"stance": "positive", "must_name": true, "seen": true, "item": "f54"}]}
        natural: "The Big Lebowski was great, and I really liked Amélie too. unrelated, but I forgot to eat and I'm ravenous"
        falsified: "The Big Lebowski was great, though I really couldn't get on with Amélie. unrelated, but I forgot to eat and I'm ravenous"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "You should get some food after this.", "kind": "wish"}, {"text": "I love Ghostbusters, I could watch it over and over."}, {"text": "Would you like to check out it?", "asks": true}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "item": "f25"}]}
        natural: "Go grab some food once we're done! I adore Ghostbusters, I could rewatch it forever. Fancy giving it a look?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "What is that one about?", "asks": true}], "items": [{"item": "f25"}]}
        natural: "What's the premise?"
        falsified: "That's the one with Rick Moranis in it. What's the premise?"
        fault: fact
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Three sacked scientists start a business catching ghosts in New York.", "kind": "fact"}], "items": [{"item": "f25"}]}
        natural: "Three scientists lose their jobs and go into the ghost-catching business in New York."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I think I will watch it!"}], "items": [{"stance": "positive", "item": "f25"}]}
        natural: "Ha, go on then, I'll watch that!"
        falsified: "Ha, no, I doubt I'll watch that!"
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Hope you love it!"}], "items": [{"stance": "positive", "item": "f25"}]}
        natural: "Hope it's a hit with you!"
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hey!", "kind": "formula"}, {"text": "What sort of film are you in the mood for?", "asks": true}]}
        natural: "Hey! What kind of film do you fancy?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I am hoping to find a good drama as a treat.", "kind": "wish", "asks": null, "values": ["Drama"]}, {"text": "I don't like thrillers.", "values": ["Thriller"]}], "preferences": [{"attribute": "genres", "value": "Drama", "stance": "positive"}, {"attribute": "genres", "value": "Thriller", "stance": "negative"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Drama", "reveal": "volunteer"}]}
        natural: "Hi! Thought I'd treat myself to a good drama. Thrillers I'm not keen on."
        falsified: "Hi! Thought I'd treat myself to a good drama. Thrillers I'm keen on too."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Do you have a favorite director?", "asks": true}]}
        natural: "Any director you're especially fond of?"
      - labels: {"role": "user", "act": "drift", "points": [{"text": "I like films by Martin Scorsese.", "values": ["Martin Scorsese"]}, {"text": "This is off topic, but we've been stuck at the same stop for twenty minutes.", "kind": "wish"}], "preferences": [{"attribute": "director", "value": "Martin Scorsese", "stance": "positive"}]}
        natural: "I do like Martin Scorsese's stuff. side note, we've been sat at the same stop for twenty minutes now"
        falsified: "I do like Martin Scorsese's stuff, and anything with Al Pacino. side note, we've been sat at the same stop for twenty minutes now"
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I hope you get moving soon.", "kind": "wish"}, {"text": "How about Goodfellas, have you watched it?", "asks": true}, {"text": "It was directed by Martin Scorsese.", "kind": "fact", "values": ["Martin Scorsese"]}, {"text": "Basically, a Brooklyn boy grows up inside the mob and enjoys the life until it sours.", "kind": "fact"}], "items": [{"must_name": true, "offered": true, "item": "f32"}]}
        natural: "Hope you're rolling again soon. Seen Goodfellas? Martin Scorsese directed it. A kid from Brooklyn grows up in the mob and loves the life until it turns sour."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "No I haven't."}, {"text": "From that description, I don't think it is for me."}, {"text": "Is there anything else you would recommend?", "asks": null}], "items": [{"stance": "negative", "seen": false, "item": "f32"}]}
        natural: "Haven't, no, and from the sound of it it's not for me. Anything else you'd suggest?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Alright, no problem.", "kind": "formula"}, {"text": "Have you ever seen Apocalypse Now?", "asks": true}, {"text": "Martin Sheen's weary narration sets the mood perfectly.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Martin Sheen's weary narration sets the mood perfectly."], "item": "f19"}]}
        natural: "Sure, no problem. Ever watched Apocalypse Now? Martin Sheen's worn-out narration gets the mood exactly right."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "I have never seen it."}, {"text": "Can you describe that one for me?", "asks": true}], "items": [{"seen": false, "item": "f19"}]}
        natural: "Never. What's that one like, story-wise?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, an army captain travels upriver during the Vietnam War to find a renegade colonel.", "kind": "fact"}, {"text": "It has Martin Sheen and Marlon Brando in it.", "kind": "fact", "values": ["Martin Sheen"]}], "items": [{"item": "f19"}]}
        natural: "During the Vietnam War, an army captain heads upriver to track down a colonel gone rogue. Martin Sheen and Marlon Brando are in it."
        falsified: "During the Vietnam War, an army captain heads upriver to track down a colonel gone rogue. It's adapted from a Conrad novella, and Martin Sheen and Marlon Brando are in it."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Oh ok.", "kind": "formula"}, {"text": "Does it have any downsides?", "asks": true}], "items": [{"item": "f19"}]}
        natural: "ah ok. any drawbacks?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "One review did say: \"It is bloated, pretentious and exhausting to sit through.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["It is bloated, pretentious and exhausting to sit through."], "item": "f19"}]}
        natural: "Well, one review reads: \"It is bloated, pretentious and exhausting to sit through.\""
      - labels: {"role": "user", "act": "leave", "points": [{"text": "That kind of puts me off."}, {"text": "I don't think that one is for me."}, {"text": "Sorry, I'm out of time, I have to go."}], "items": [{"stance": "negative", "item": "f19"}]}
        natural: "Hm, that rather puts me off, I don't think it's for me. Sorry, out of time, gotta run."
        falsified: "Hm, that rather puts me off, I don't think it's for me. I only watch stuff from this century anyway. Sorry, out of time, gotta run."
        fault: preference
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "That's okay, take care."}]}
        natural: "No worries, look after yourself."
  - catalog: sample
    turns:
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "I am looking for a good science fiction film.", "kind": "wish", "asks": null, "values": ["Science Fiction"]}], "preferences": [{"attribute": "genres", "value": "Science Fiction", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Science Fiction", "reveal": "volunteer"}]}
        natural: "Hello! On the hunt for a good sci-fi film."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hello there.", "kind": "formula"}, {"text": "What is a good science fiction film you watched recently?", "asks": true}]}
        natural: "Hi there. What's a good one you've seen lately?"
      - labels: {"role": "user", "act": "share", "points": [{"text": "I recently watched WALL-E and loved it."}, {"text": "The fussy little cleaning robot is hilarious.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "evidence": ["The fussy little cleaning robot is hilarious."], "item": "f64"}]}
        natural: "Just watched WALL-E and adored it. That fussy little cleaning robot had me in stitches."
        falsified: "Just watched WALL-E and adored it, I'm mad about anything animated. That fussy little cleaning robot had me in stitches."
        fault: preference
      - labels: {"role": "recommender", "act": "chat", "points": [{"text": "I honestly did not like it, it turns into a dull, ordinary chase once the humans appear.", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["It turns into a dull, ordinary chase once the humans appear."], "item": "f64"}]}
        natural: "I'll be honest, it wasn't for me. Once the humans turn up it's just a dull, run-of-the-mill chase."
      - labels: {"role": "user", "act": "request", "points": [{"text": "Oh okay.", "kind": "formula"}, {"text": "What do you suggest?", "asks": null}]}
        natural: "Huh, fair enough. So what would you pick?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "How about Inception, have you seen it?", "asks": true}, {"text": "I love a blockbuster that makes me think.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["I love a blockbuster that makes me think."], "item": "f65"}]}
        natural: "Maybe Inception, seen that? I do love a blockbuster that gets me thinking."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "I don't think I have."}, {"text": "How is the humour?", "asks": true}], "items": [{"seen": false, "item": "f65"}]}
        natural: "Don't believe so. What's the humour like?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Sorry, the reviews do not say whether the humour is good.", "kind": "fact"}], "items": [{"evidence": ["On humour: 0 reviews for, 0 against."], "item": "f65"}]}
        natural: "Afraid the reviews don't say one way or the other about the humour."
        falsified: "Afraid three of the reviews bring up the humour and they all disagree."
        fault: fact
      - labels: {"role": "user", "act": "reject", "points": [{"text": "I would want to be more sure than that."}, {"text": "I don't think that one is for me."}, {"text": "What else do you have?", "asks": null}], "items": [{"stance": "negative", "item": "f65"}]}
        natural: "I'd want more to go on than that, so I don't think it's for me. What else is there?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Oh ok.", "kind": "formula"}, {"text": "Have you seen the film Eternal Sunshine of the Spotless Mind?", "asks": true}, {"text": "Jim Carrey is quiet, sad and really good.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Jim Carrey is quiet, sad and really good."], "item": "f57"}]}
        natural: "Okay then. Have you seen Eternal Sunshine of the Spotless Mind? Jim Carrey's so good in it, all quiet and sad."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "No, I haven't yet."}, {"text": "What do people say about the humour?", "asks": true}], "items": [{"seen": false, "item": "f57"}]}
        natural: "not yet. what's the word on the humour?"
        falsified: "yep, once, years back. what's the word on the humour?"
        fault: label
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "The reviews don't say whether the humour is good.", "kind": "fact"}], "items": [{"evidence": ["On humour: 0 reviews for, 0 against."], "item": "f57"}]}
        natural: "No verdict on the humour in the reviews, I'm afraid."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Do you know who directed it?", "asks": true}], "items": [{"item": "f57"}]}
        natural: "Any idea who the director is?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Eternal Sunshine of the Spotless Mind was directed by Michel Gondry.", "kind": "fact", "values": ["Michel Gondry"]}, {"text": "It is the truest, most beautiful film about a breakup that I know.", "kind": "passage"}, {"text": "Would you like to watch that one?", "asks": true}], "items": [{"stance": "positive", "evidence": ["It is the truest, most beautiful film about a breakup that I know."], "item": "f57"}]}
        natural: "Michel Gondry directed Eternal Sunshine of the Spotless Mind. I don't know a truer or more beautiful breakup film. Want to watch it?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "What is that one about?", "asks": true}], "items": [{"item": "f57"}]}
        natural: "What's the actual plot, though?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Basically, a heartbroken man hires a clinic to erase his former girlfriend from his memory.", "kind": "fact"}, {"text": "It is with Jim Carrey and Kate Winslet.", "kind": "fact", "values": ["Jim Carrey"]}], "items": [{"item": "f57"}]}
        natural: "A man with a broken heart hires a clinic to wipe his ex-girlfriend from his memory. Stars Jim Carrey and Kate Winslet."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "That plot does not really grab me, so I will pass on it."}, {"text": "What else would you recommend?", "asks": null}], "items": [{"stance": "negative", "item": "f57"}]}
        natural: "Nah, that plot leaves me cold, I'll pass. What else would you suggest?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "That's fair.", "kind": "formula"}, {"text": "You could give The Matrix a try.", "asks": null}, {"text": "It has Keanu Reeves and Laurence Fishburne in it.", "kind": "fact", "values": ["Keanu Reeves"]}, {"text": "Laurence Fishburne makes even the explanations gripping.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["Laurence Fishburne makes even the explanations gripping."], "item": "f48"}]}
        natural: "Fair. You might try The Matrix, with Keanu Reeves and Laurence Fishburne. Fishburne has you hooked even when he's only explaining things."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Ah I see.", "kind": "formula"}, {"text": "Can you describe it for me?", "asks": true}], "items": [{"item": "f48"}]}
        natural: "I see. Walk me through it?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Basically, a computer hacker meets rebels who offer to show him the truth about his world.", "kind": "fact"}, {"text": "It is a rare action film with really exciting ideas.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["It is a rare action film with really exciting ideas."], "item": "f48"}]}
        natural: "A hacker meets some rebels who offer to show him the truth about his world. It's that rare action film where the ideas are really exciting."
        falsified: "A hacker meets some rebels who offer to show him the truth about his world. It's that rare action film where the ideas are really exciting, and it won four Oscars."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Interesting.", "kind": "formula"}, {"text": "Are there any downsides?", "asks": true}], "items": [{"item": "f48"}]}
        natural: "Interesting. Anything against it?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "One review did say: \"Keanu Reeves is as wooden as a plank.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["Keanu Reeves is as wooden as a plank."], "item": "f48"}]}
        natural: "There's one review that says \"Keanu Reeves is as wooden as a plank.\""
      - labels: {"role": "user", "act": "decline", "points": [{"text": "That puts me off."}, {"text": "I do not think it is for me."}, {"text": "I think I will just stop looking for now, thanks though."}], "items": [{"stance": "negative", "item": "f48"}]}
        natural: "Well, that's killed it for me. Not my film. I'll stop looking for now, thanks all the same."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "That's too bad, sorry I wasn't more help."}]}
        natural: "Ah, shame. Sorry I couldn't be more use."
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hello!", "kind": "formula"}, {"text": "How are you today?", "asks": true}]}
        natural: "Hello! How are you doing today?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I got some good news today, so I'm in a great mood.", "kind": "wish"}]}
        natural: "Hi! On top of the world, I had some good news today."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Good for you!", "kind": "wish"}, {"text": "I hear you are looking for a film, and I can help.", "asks": null}, {"text": "What are you looking for today?", "asks": true}]}
        natural: "That's wonderful! I gather you need a film, and I can help with that. What did you have in mind?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Could you help me find a musical for me and my sister?", "kind": "wish", "asks": null, "values": ["Musical"]}, {"text": "It has to be from 1975 or later."}], "preferences": [{"attribute": "genres", "value": "Musical", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Musical", "reveal": "volunteer"}, {"attribute": "year", "op": ">=", "value": 1975.0, "reveal": "volunteer"}]}
        natural: "My sister and I are after a musical, could you help? Must be 1975 or newer."
        falsified: "My sister and I are after a musical, could you help? Must be 1985 or newer."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Do you have a favorite actor?", "asks": true}]}
        natural: "Is there an actor you particularly love?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "Nothing comes to mind."}]}
        natural: "Hmm, no one springs to mind."
        falsified: "Hmm, no one springs to mind. I do love a romance, though."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I can think of two that could work.", "kind": "wish"}, {"text": "La La Land is from 2016.", "kind": "fact", "values": ["2016"]}, {"text": "The Lion King is from 1994.", "kind": "fact", "values": ["1994"]}, {"text": "Which one sounds better to you?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "f73"}, {"must_name": true, "offered": true, "item": "f39"}]}
        natural: "Two might fit: La La Land, from 2016, or The Lion King, from 1994. Which appeals more?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "What is good about La La Land?", "asks": true}], "items": [{"must_name": true, "item": "f73"}]}
        natural: "What's La La Land got going for it?"
        falsified: "What's La La Land got going for it, besides Emma Stone's Oscar for it?"
        fault: fact
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "I thought La La Land was good, I adore the piano theme.", "kind": "passage"}, {"text": "Do you want to watch that one?", "asks": true}], "items": [{"stance": "positive", "evidence": ["I adore the piano theme."], "item": "f73"}]}
        natural: "I found La La Land good, and that piano theme, I just adore it. Want to go with that?"
      - labels: {"role": "user", "act": "accept", "points": [{"text": "That sounds like a great one."}, {"text": "I think I will go with that one!"}], "items": [{"stance": "positive", "item": "f73"}]}
        natural: "Sounds great, I think that's the one!"
        falsified: "Sounds iffy, I'm not convinced that's the one."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Sounds good!", "kind": "formula"}, {"text": "Hope you like the film!"}], "items": [{"stance": "positive", "item": "f73"}]}
        natural: "Great stuff! Hope you enjoy the film!"
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thanks so much, bye!"}]}
        natural: "thanks a million, bye!"
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hey there!", "kind": "formula"}, {"text": "So what type of film are you interested in?", "asks": true}]}
        natural: "Hey there! What sort of film are we looking for?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hey!", "kind": "formula", "asks": null}, {"text": "Can you recommend an animation film for a rainy day?", "kind": "wish", "asks": null, "values": ["Animation"]}, {"text": "I thought WALL-E was really good."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "item": "f64"}], "preferences": [{"attribute": "genres", "value": "Animation", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Animation", "reveal": "volunteer"}]}
        natural: "Hey! Need something animated for a rainy day, any recs? I really rated WALL-E."
        falsified: "Hey! Need something animated for a rainy day, hand-drawn only, any recs? I really rated WALL-E."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "That was a great one, the first half hour has almost no words and it is perfect.", "kind": "passage"}, {"text": "Do you enjoy fantasy films?", "asks": true, "values": ["Fantasy"]}], "items": [{"stance": "positive", "evidence": ["The first half hour has almost no words and it is perfect."], "item": "f64"}]}
        natural: "Such a good one. Barely a word in the first half hour, and it's perfect. Are you into fantasy at all?"
      - labels: {"role": "user", "act": "drift", "points": [{"text": "Yes, I do like fantasy films a lot.", "values": ["Fantasy"]}, {"text": "Oh, I took up running this month and my legs are killing me.", "kind": "wish"}], "preferences": [{"attribute": "genres", "value": "Fantasy", "stance": "positive"}]}
        natural: "Oh yes, very much so. Ow, sorry, I started running this month and my legs are wrecked."
        falsified: "Oh no, not at all. Ow, sorry, I started running this month and my legs are wrecked."
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Good for you, it gets easier.", "kind": "wish"}, {"text": "I have two ideas for you.", "kind": "wish"}, {"text": "My Neighbor Totoro is from the director Hayao Miyazaki.", "kind": "fact", "values": ["Hayao Miyazaki"]}, {"text": "Coco was directed by Lee Unkrich.", "kind": "fact", "values": ["Lee Unkrich"]}, {"text": "Does one of those interest you?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "f30"}, {"must_name": true, "offered": true, "item": "f77"}]}
        natural: "Good on you, it does get easier. Two ideas: My Neighbor Totoro, directed by Hayao Miyazaki, and Coco, directed by Lee Unkrich. Either catch your eye?"
      - labels: {"role": "user", "act": "compare", "points": [{"text": "How do they compare?", "asks": true}]}
        natural: "How do the two stack up?"
        falsified: "How do the two stack up? I don't like sad films."
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "In My Neighbor Totoro, Two sisters move to the Japanese countryside and meet the gentle spirits of the forest.", "kind": "fact"}, {"text": "In Coco, a Mexican boy whose family bans music is swept into the Land of the Dead.", "kind": "fact"}], "items": [{"must_name": true, "item": "f30"}, {"must_name": true, "item": "f77"}]}
        natural: "My Neighbor Totoro has two sisters moving to the Japanese countryside and meeting the forest's gentle spirits. Coco follows a Mexican boy, whose family has banned music, as he's swept into the Land of the Dead."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "My Neighbor Totoro sounds best to me, I will go with that one."}], "items": [{"stance": "positive", "must_name": true, "item": "f30"}]}
        natural: "My Neighbor Totoro wins for me, I'll take that one."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Ok great.", "kind": "formula"}, {"text": "Glad I could help!"}]}
        natural: "Great, happy to have helped!"
        falsified: "Great, it's only 86 minutes too. Happy to have helped!"
        fault: fact
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thank you very much!"}]}
        natural: "Many thanks!"
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "How is your week?", "asks": true}]}
        natural: "Hi! Having a good week?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "I'm good, thank you.", "kind": "wish"}]}
        natural: "Hello! All good here, thanks."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Good to hear that.", "kind": "wish"}, {"text": "I hear you are looking for a film, and I can help.", "asks": null}, {"text": "What are you looking for today?", "asks": true}]}
        natural: "Pleased to hear it. I understand you want a film, and I can help there. What are you after today?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "I would like a nice drama.", "kind": "wish", "asks": null, "values": ["Drama"]}], "preferences": [{"attribute": "genres", "value": "Drama", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Drama", "reveal": "volunteer"}]}
        natural: "A nice drama would do me."
        falsified: "A nice drama would do me, one based on a true story."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "What is a good drama you watched recently?", "asks": true}]}
        natural: "Seen a good drama lately?"
      - labels: {"role": "user", "act": "share", "points": [{"text": "To be honest, I saw Casablanca not long ago, and it was great."}, {"text": "The dialogue is so sharp that not one line feels wasted.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "evidence": ["The dialogue is so sharp that not one line feels wasted."], "item": "f02"}]}
        natural: "Casablanca, actually, not long ago, and it was great. Such sharp dialogue, there's not a wasted line in it."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I watched Apocalypse Now a while ago and I liked it a lot, so that is my suggestion."}, {"text": "Martin Sheen's weary narration sets the mood perfectly.", "kind": "passage"}, {"text": "You should really check it out."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["Martin Sheen's weary narration sets the mood perfectly."], "item": "f19"}]}
        natural: "My pick is Apocalypse Now. Saw it a while back and liked it a lot. Martin Sheen's weary narration nails the mood. You really ought to give it a look."
        falsified: "My pick is Apocalypse Now, the Palme d'Or winner. Saw it a while back and liked it a lot. Martin Sheen's weary narration nails the mood. You really ought to give it a look."
        fault: fact
      - labels: {"role": "user", "act": "hedge", "points": [{"text": "I'm not really sure about that one.", "asks": null}], "items": [{"item": "f19"}]}
        natural: "mm, dunno about that one"
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "In short, an army captain travels upriver during the Vietnam War to find a renegade colonel.", "kind": "fact"}], "items": [{"item": "f19"}]}
        natural: "The short version: an army captain goes upriver in the Vietnam War, looking for a renegade colonel."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "From that description, I don't think it is for me."}, {"text": "Is there anything else you can think of?", "asks": null}], "items": [{"stance": "negative", "item": "f19"}]}
        natural: "Hearing that, I don't think it's my cup of tea. Can you think of anything else?"
        falsified: "Hearing that, I do think it's my cup of tea. Can you think of anything else as well?"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Fair enough.", "kind": "formula"}, {"text": "I have two suggestions for you.", "kind": "wish"}, {"text": "Whiplash was directed by Damien Chazelle.", "kind": "fact", "values": ["Damien Chazelle"]}, {"text": "The Social Network is by David Fincher.", "kind": "fact", "values": ["David Fincher"]}, {"text": "Does one of those interest you?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "f70"}, {"must_name": true, "offered": true, "item": "f66"}]}
        natural: "That's fair. Two more, then: Damien Chazelle's Whiplash, or David Fincher's The Social Network. Does either appeal?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "What is Whiplash about?", "asks": true}], "items": [{"must_name": true, "item": "f70"}]}
        natural: "Whiplash, what's the story there?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "In short, an ambitious young jazz drummer is pushed to his limits by a ferocious teacher.", "kind": "fact"}], "items": [{"item": "f70"}]}
        natural: "A driven young jazz drummer gets pushed to his limit by a ferocious teacher."
        falsified: "A driven nineteen-year-old jazz drummer gets pushed to his limit by a ferocious teacher at a New York conservatory."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Is there anything bad about it?", "asks": true}], "items": [{"item": "f70"}]}
        natural: "Any bad points?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "One review did say: \"The girlfriend is barely a character and the plot gets far-fetched.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["The girlfriend is barely a character and the plot gets far-fetched."], "item": "f70"}]}
        natural: "One reviewer put it like this: \"The girlfriend is barely a character and the plot gets far-fetched.\""
      - labels: {"role": "user", "act": "decline", "points": [{"text": "That puts me off."}, {"text": "I will pass on it."}, {"text": "I'll leave it, but thanks for trying."}], "items": [{"stance": "negative", "item": "f70"}]}
        natural: "That's turned me off it, so I'll pass. Let's leave it there, thanks for having a go."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Sorry I could not find the right one for you."}]}
        natural: "I'm sorry I didn't find you the right one."
      - labels: {"role": "user", "act": "close", "points": [{"text": "It's ok, take care."}]}
        natural: "Don't worry about it. Take care."
  - catalog: sample
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi, glad you called!", "kind": "formula"}, {"text": "I can help you pick a film today.", "asks": null}]}
        natural: "Hi, so glad you called! Let's get you a film picked today."
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hey!", "kind": "formula", "asks": null}, {"text": "I want a musical that I will remember.", "kind": "wish", "asks": null, "values": ["Musical"]}], "preferences": [{"attribute": "genres", "value": "Musical", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Musical", "reveal": "volunteer"}]}
        natural: "Hey! Give me a musical that'll stick with me."
        falsified: "Hey! Give me a western that'll stick with me."
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Do you have a favorite actor?", "asks": true}]}
        natural: "Got a favourite actor?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "Nothing comes to mind."}, {"text": "I like films by Damien Chazelle as well.", "values": ["Damien Chazelle"]}], "preferences": [{"attribute": "director", "value": "Damien Chazelle", "stance": "positive"}]}
        natural: "Can't think of one. I do like Damien Chazelle's films, though."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Have you ever watched La La Land?", "asks": true}, {"text": "It is from the director Damien Chazelle.", "kind": "fact", "values": ["Damien Chazelle"]}, {"text": "I adore the piano theme.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["I adore the piano theme."], "item": "f73"}]}
        natural: "Then have you ever seen La La Land? Damien Chazelle directed it. I'm in love with the piano theme."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Not yet, no."}, {"text": "What is it about?", "asks": true}], "items": [{"seen": false, "item": "f73"}]}
        natural: "no, not yet. what's it about?"
        falsified: "yes, but it's a blur now. what's it about?"
        fault: label
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "In short, an aspiring actress and a jazz pianist fall in love while chasing careers in Los Angeles.", "kind": "fact"}, {"text": "Emma Stone's audition song is stunning and made me cry.", "kind": "passage"}, {"text": "Would you like to see it?", "asks": true}], "items": [{"stance": "positive", "evidence": ["Emma Stone's audition song is stunning and made me cry."], "item": "f73"}]}
        natural: "An aspiring actress and a jazz pianist fall for each other while chasing their careers in LA. Emma Stone's audition song is stunning, I cried. Fancy seeing it?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Who's in it?", "asks": true}], "items": [{"item": "f73"}]}
        natural: "Who's the cast?"
        falsified: "Who's the cast? I won't watch anything with Tom Cruise."
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "It is with Ryan Gosling and Emma Stone.", "kind": "fact", "values": ["Ryan Gosling"]}], "items": [{"item": "f73"}]}
        natural: "Ryan Gosling and Emma Stone."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "It sounds like a great one."}, {"text": "I would love to watch this film!"}], "items": [{"stance": "positive", "item": "f73"}]}
        natural: "That sounds wonderful, I'd love to watch it!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Nice!", "kind": "formula"}, {"text": "Hope you love it!"}], "items": [{"stance": "positive", "item": "f73"}]}
        natural: "Yay! Hope you adore it!"
        falsified: "Yay! It's on Netflix, hope you adore it!"
        fault: fact
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thank you so much for the recommendation!"}]}
        natural: "Really appreciate the suggestion, thank you!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "You are welcome, bye!", "kind": "formula"}]}
        natural: "My pleasure, bye now!"
  - catalog: sample
    turns:
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "I would like a good crime film for the holidays.", "kind": "wish", "asks": null, "values": ["Crime"]}, {"text": "I am also into films with Morgan Freeman.", "values": ["Morgan Freeman"]}], "preferences": [{"attribute": "genres", "value": "Crime", "stance": "positive"}, {"attribute": "stars", "value": "Morgan Freeman", "stance": "positive"}], "constraints": [{"attribute": "genres", "op": "has", "value": "Crime", "reveal": "volunteer"}]}
        natural: "Hello! I'm after a good crime film for the holidays. Big on anything with Morgan Freeman, too."
        falsified: "Hello! I'm after a good crime film for the holidays, nothing too violent. Big on anything with Morgan Freeman, too."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Hey there!", "kind": "formula"}, {"text": "What do you think about The Shawshank Redemption?", "asks": true}, {"text": "It stars Morgan Freeman.", "kind": "fact", "values": ["Morgan Freeman"]}, {"text": "For a prison story, it left me feeling wonderfully hopeful.", "kind": "passage"}, {"text": "I have actually seen it twice."}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["For a prison story, it left me feeling wonderfully hopeful."], "item": "f37"}]}
        natural: "Hey! How does The Shawshank Redemption strike you? Morgan Freeman's in it. I've seen it twice, and for a prison story it left me wonderfully hopeful."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Can you describe it for me?", "asks": true}], "items": [{"item": "f37"}]}
        natural: "Tell me what it's about?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "In short, a banker serving a life sentence builds a long friendship with a fellow prisoner.", "kind": "fact"}, {"text": "Tim Robbins is quietly excellent, and the patient pace really pays off.", "kind": "passage"}, {"text": "Does it sound like something you would like?", "asks": true}], "items": [{"stance": "positive", "evidence": ["Tim Robbins is quietly excellent, and the patient pace really pays off."], "item": "f37"}]}
        natural: "A banker doing life forms a long friendship with another inmate. Tim Robbins is excellent in a quiet way, and the unhurried pace really pays off. Your sort of thing?"
        falsified: "It's from a Stephen King story: a banker doing life forms a long friendship with another inmate. Tim Robbins is excellent in a quiet way, and the unhurried pace really pays off. Your sort of thing?"
        fault: fact
      - labels: {"role": "user", "act": "reject", "points": [{"text": "That plot does not really appeal to me, so I will pass on it."}, {"text": "What else do you have?", "asks": null}], "items": [{"stance": "negative", "item": "f37"}]}
        natural: "Not really, the plot doesn't appeal, so I'll skip it. What else you got?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "That's fair.", "kind": "formula"}, {"text": "How about Knives Out?", "asks": true}, {"text": "The mystery is clever and every clue pays off.", "kind": "passage"}, {"text": "Basically, a gentleman detective questions a greedy family after a famous crime novelist is found dead.", "kind": "fact"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["The mystery is clever and every clue pays off."], "item": "f80"}]}
        natural: "Fair enough. Knives Out, maybe? A famous crime novelist turns up dead and a gentleman detective questions the greedy family. It's a clever mystery where every clue pays off."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Is there anything bad about it?", "asks": true}], "items": [{"item": "f80"}]}
        natural: "any weak spots?"
        falsified: "any weak spots? i hate lots of swearing in a film"
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "One reviewer had a complaint: \"The political jokes are clumsy and already dated.\"", "kind": "passage"}], "items": [{"stance": "negative", "evidence": ["The political jokes are clumsy and already dated."], "item": "f80"}]}
        natural: "One reviewer did moan: \"The political jokes are clumsy and already dated.\""
      - labels: {"role": "user", "act": "decline", "points": [{"text": "That puts me off."}, {"text": "I do not think it is for me."}, {"text": "I think I'll stop looking for now, thank you anyway."}], "items": [{"stance": "negative", "item": "f80"}]}
        natural: "Ugh, that puts me off, not for me. I'll give up the search for now, thanks anyway."
        falsified: "Eh, that doesn't put me off, it's the one for me. I'll stop the search there, thanks."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "That's too bad, sorry I wasn't more help."}]}
        natural: "What a pity. Sorry I wasn't much help."
  - catalog: teas
    turns:
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi again!", "kind": "formula", "asks": null}, {"text": "Can you help me find a good black tea as a treat?", "kind": "wish", "asks": null, "values": ["black"]}], "preferences": [{"attribute": "type", "value": "black", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "black", "reveal": "volunteer"}]}
        natural: "Hi, me again! I'd like to treat myself to a good black tea, can you help?"
        falsified: "Hi, me again! I'd like to treat myself to a good green tea, can you help?"
        fault: label
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hello again!", "kind": "formula"}, {"text": "What's your budget?", "asks": true}]}
        natural: "Hello again! How much are you looking to spend?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "The price doesn't matter much."}]}
        natural: "Not too fussed about price."
        falsified: "Not too fussed about price, as long as it's organic."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Are you a fan of malty teas?", "asks": true, "values": ["malty"]}]}
        natural: "Do you go for malty teas?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "Yes, I love malty teas.", "values": ["malty"]}], "preferences": [{"attribute": "flavour", "value": "malty", "stance": "positive"}]}
        natural: "Oh, I love a malty one."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I am a big fan of malty teas as well.", "values": ["malty"]}, {"text": "What do you think about Copper Kettle Breakfast?", "asks": true}, {"text": "It is strong, malty and perfect with a splash of milk.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["It is strong, malty and perfect with a splash of milk."], "item": "t02"}]}
        natural: "Me too, big fan. How about Copper Kettle Breakfast? Strong, malty, and just right with a drop of milk."
        falsified: "Me too, big fan. How about Copper Kettle Breakfast? Strong, malty, all from one Assam estate, and just right with a drop of milk."
        fault: fact
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I will order it."}], "items": [{"stance": "positive", "item": "t02"}]}
        natural: "Sold, I'm ordering it."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I'm glad we found something."}]}
        natural: "Glad we turned something up."
        falsified: "Glad we turned something up. You get fifty cups out of a pack of that one."
        fault: fact
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "I would be glad to recommend a tea.", "asks": null}]}
        natural: "Hi! Happy to suggest a tea for you."
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello.", "kind": "formula", "asks": null}, {"text": "Can you help me find a nice herbal tea?", "kind": "wish", "asks": null, "values": ["herbal"]}, {"text": "I only have a few minutes.", "kind": "wish"}], "preferences": [{"attribute": "type", "value": "herbal", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "herbal", "reveal": "volunteer"}]}
        natural: "Hello, bit short on time, just a few minutes. Could you find me a nice herbal tea?"
        falsified: "Hello, bit short on time, just a few minutes. Could you find me a nice herbal tea with no mint in it?"
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "What about Drowsy Orchard?", "asks": true}, {"text": "It smells like warm apple pie.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["It smells like warm apple pie."], "item": "t16"}]}
        natural: "Drowsy Orchard, perhaps? It smells just like warm apple pie."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "What does it cost?", "asks": true}], "items": [{"item": "t16"}]}
        natural: "how much?"
        falsified: "that's the one with cinnamon in it. how much?"
        fault: fact
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "It costs $8.", "kind": "fact", "values": ["$8"]}], "items": [{"item": "t16"}]}
        natural: "That one's $8."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "Ah, that one will not work for me."}, {"text": "I should have said this. I do not want to pay more than $6."}], "items": [{"stance": "negative", "item": "t16"}], "constraints": [{"attribute": "price", "op": "<=", "value": 6.0, "reveal": "on_ask"}]}
        natural: "Ah, that's no good for me. Should've said, $6 is my ceiling."
        falsified: "Ah, that's no good for me. Should've said, $7 is my ceiling."
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Ok.", "kind": "formula"}, {"text": "I tried Ginger Bonfire a while ago and liked it a lot, so that is my suggestion."}, {"text": "It costs $6.", "kind": "fact", "values": ["$6"]}, {"text": "The ginger is fiery and feels wonderful on a sore throat.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["The ginger is fiery and feels wonderful on a sore throat."], "item": "t15"}]}
        natural: "Okay, then I'd say Ginger Bonfire, at $6. I had it a while back and liked it a lot. The ginger's fiery and feels wonderful when your throat is sore."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "It sounds like a good one."}, {"text": "I will take it!"}], "items": [{"stance": "positive", "item": "t15"}]}
        natural: "Sounds good to me, I'll have it!"
        falsified: "Sounds okay, I guess. Let me sleep on it."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I hope you enjoy it!"}], "items": [{"stance": "positive", "item": "t15"}]}
        natural: "Hope you enjoy every cup!"
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "How are you?", "asks": true}]}
        natural: "Hi! How are things?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi there!", "kind": "formula", "asks": null}, {"text": "I am good, thanks.", "kind": "wish"}, {"text": "I am just at home right now.", "kind": "wish"}]}
        natural: "Hiya! Fine thanks, just sitting at home."
        falsified: "Hiya! Fine thanks, just sitting at home craving something smoky, my favourite kind of tea."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Good to hear it.", "kind": "wish"}, {"text": "So what type of tea are you interested in?", "asks": true}]}
        natural: "Nice to hear. What kind of tea are you thinking of?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Could you suggest a nice herbal tea?", "kind": "wish", "asks": null, "values": ["herbal"]}, {"text": "I don't want to spend more than $4."}], "preferences": [{"attribute": "type", "value": "herbal", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "herbal", "reveal": "volunteer"}, {"attribute": "price", "op": "<=", "value": 4.0, "reveal": "volunteer"}]}
        natural: "Any nice herbal tea you'd suggest? Four dollars, tops."
        falsified: "Any nice herbal tea you'd suggest? Ten dollars, tops."
        fault: label
      - labels: {"role": "recommender", "act": "no_match", "points": [{"text": "I'm afraid I can't find a herbal tea for $4 or less.", "values": ["herbal"]}, {"text": "The closest one I found is Red Dune, which costs $5.", "kind": "fact", "values": ["$5"]}], "items": [{"must_name": true, "offered": true, "item": "t14"}]}
        natural: "No luck on a herbal at $4 or under, I'm afraid. Nearest I found is Red Dune, at $5."
      - labels: {"role": "user", "act": "decline", "points": [{"text": "No, it won't work for me, I really do need one for $4 or less."}, {"text": "I will leave it, but thanks for trying."}], "items": [{"stance": "negative", "item": "t14"}]}
        natural: "No, that won't do, it really has to be $4 or less. I'll leave it, thanks for looking."
        falsified: "No, that won't do, it really has to be $4 or less, and in bags. I'll leave it, thanks for looking."
        fault: preference
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Sorry I could not find the right one today."}]}
        natural: "Sorry I came up empty today."
        falsified: "Sorry I came up empty today. Red Dune was $4 until last month, too."
        fault: fact
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi there!", "kind": "formula"}, {"text": "How are you today?", "asks": true}]}
        natural: "Hi there! How's your day going?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hello.", "kind": "formula", "asks": null}, {"text": "My day has been a mess so far.", "kind": "wish"}]}
        natural: "Hello. Total mess so far, if I'm honest."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I hope it calms down soon.", "kind": "wish"}, {"text": "I would be glad to help you find a tea.", "asks": null}, {"text": "What sort of tea are you interested in?", "asks": true}]}
        natural: "Hope it eases up soon. I'd be happy to help you find a tea. What sort are you after?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Can you recommend a good green tea?", "kind": "wish", "asks": null, "values": ["green"]}], "preferences": [{"attribute": "type", "value": "green", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "green", "reveal": "volunteer"}]}
        natural: "Know a good green tea?"
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "How much do you want to spend?", "asks": true}]}
        natural: "What sort of budget have you got?"
      - labels: {"role": "user", "act": "answer", "points": [{"text": "I am not sure, let me see what you have first."}]}
        natural: "Dunno yet, show me what there is first."
        falsified: "Dunno yet, show me what there is first. Low caffeine only."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Good to know.", "kind": "formula"}, {"text": "How about Heron Meadow?", "asks": true}, {"text": "To me, it gives me a calm, clear head all morning, which I love.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["It gives me a calm, clear head all morning, which I love."], "item": "t05"}]}
        natural: "Noted. What about Heron Meadow? I love how it keeps my head calm and clear all morning."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Oh ok.", "kind": "formula"}, {"text": "What does it cost?", "asks": true}], "items": [{"item": "t05"}]}
        natural: "Oh, right. And the price?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "It costs $14.", "kind": "fact", "values": ["$14"]}], "items": [{"item": "t05"}]}
        natural: "It's $14."
        falsified: "It's $14 for a 100 gram tin."
        fault: fact
      - labels: {"role": "user", "act": "reject", "points": [{"text": "Ah, it will not work for me."}, {"text": "Hearing that helps me decide. I don't want to pay more than $12."}], "items": [{"stance": "negative", "item": "t05"}], "constraints": [{"attribute": "price", "op": "<=", "value": 12.0, "reveal": "hidden"}]}
        natural: "Ah, that's not going to work. Helps me make up my mind, though: I don't want to go over $12."
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Got it.", "kind": "formula"}, {"text": "What about Toasted Paddy? I tried it recently and loved it.", "asks": null}, {"text": "It costs $7.", "kind": "fact", "values": ["$7"]}, {"text": "It comes from Japan.", "kind": "fact", "values": ["Japan"]}, {"text": "I have to say, it smells like fresh popcorn.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["It smells like fresh popcorn."], "item": "t06"}]}
        natural: "Got it. Toasted Paddy, then? It's from Japan and costs $7. I had it recently and loved it, and I swear it smells like fresh popcorn."
      - labels: {"role": "user", "act": "hedge", "points": [{"text": "I'm kind of on the fence about it.", "asks": null}], "items": [{"item": "t06"}]}
        natural: "ehh, I'm torn on that one"
        falsified: "ooh, I'm sold on that one"
        fault: label
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "The roasted rice makes it taste wonderfully warm and nutty.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["The roasted rice makes it taste wonderfully warm and nutty."], "item": "t06"}]}
        natural: "That roasted rice gives it such a lovely warm, nutty taste."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Can you tell me a bit more about that one?", "asks": true}], "items": [{"item": "t06"}]}
        natural: "Could you say a little more about it?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Green leaves mixed with roasted brown rice.", "kind": "fact"}], "items": [{"item": "t06"}]}
        natural: "It's green leaves with roasted brown rice mixed in."
        falsified: "It's green leaves with roasted brown rice and a little matcha mixed in."
        fault: fact
      - labels: {"role": "user", "act": "leave", "points": [{"text": "From that description, I don't think it is for me."}, {"text": "Sorry, I am out of time, I have to go."}], "items": [{"stance": "negative", "item": "t06"}]}
        natural: "Going by that, I don't think it's for me. Sorry, time's up, I've got to dash."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Ok, have a good day."}, {"text": "I can help again any time."}]}
        natural: "Okay, have a good one. I'm here whenever you need me."
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "What are you looking for today?", "asks": true}]}
        natural: "Hi! What can I find for you today?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi there.", "kind": "formula", "asks": null}, {"text": "I am looking for a good herbal tea as a treat.", "kind": "wish", "asks": null, "values": ["herbal"]}, {"text": "I would like to keep it to $6 or less."}], "preferences": [{"attribute": "type", "value": "herbal", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "herbal", "reveal": "volunteer"}, {"attribute": "price", "op": "<=", "value": 6.0, "reveal": "volunteer"}]}
        natural: "Hi. I want to treat myself to a good herbal tea, six bucks or under."
        falsified: "Hi. I want to treat myself to a good herbal tea, six bucks or over."
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Ok great!", "kind": "formula"}, {"text": "How about Ginger Bonfire?", "asks": true}, {"text": "It costs $6.", "kind": "fact", "values": ["$6"]}, {"text": "The ginger is fiery and feels wonderful on a sore throat.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["The ginger is fiery and feels wonderful on a sore throat."], "item": "t15"}]}
        natural: "Great! How about Ginger Bonfire, at $6? The ginger has real fire to it and feels wonderful on a sore throat."
      - labels: {"role": "user", "act": "hedge", "points": [{"text": "To be honest, I am not too sure about it.", "asks": null}], "items": [{"item": "t15"}]}
        natural: "Honestly, I'm a bit unsure about that."
        falsified: "Honestly, I'm a bit unsure about that. Fruity teas are what I like best."
        fault: preference
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "Ok.", "kind": "formula"}, {"text": "The lemongrass keeps this tea fresh and lively.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["The lemongrass keeps this tea fresh and lively."], "item": "t15"}]}
        natural: "Okay. For what it's worth, the lemongrass keeps it fresh and lively."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I think I will give it a try!"}], "items": [{"stance": "positive", "item": "t15"}]}
        natural: "Go on, I think I'll try it!"
        falsified: "Go on to something else, I don't think I'll try it."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I hope you enjoy it!"}], "items": [{"stance": "positive", "item": "t15"}]}
        natural: "Hope it goes down well!"
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thank you for your recommendation!"}]}
        natural: "Thanks for the suggestion!"
        falsified: "Thanks for the suggestion! Nice that it's Fairtrade certified."
        fault: fact
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hello there!", "kind": "formula"}, {"text": "How is your day?", "asks": true}]}
        natural: "Hello there! How's the day been?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I'm a bit sleepy, I was up early.", "kind": "wish"}]}
        natural: "Hi! Half asleep, I was up at the crack of dawn."
        falsified: "Hi! Half asleep, I was up at the crack of dawn, so I need a tea with loads of caffeine."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I hope you get an early night.", "kind": "wish"}, {"text": "I am happy to recommend a tea.", "asks": null}, {"text": "What kind of tea are you interested in today?", "asks": true}]}
        natural: "Hope you can turn in early. I'd be glad to suggest a tea. What kind do you fancy today?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "I would like a really good white tea.", "kind": "wish", "asks": null, "values": ["white"]}], "preferences": [{"attribute": "type", "value": "white", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "white", "reveal": "volunteer"}]}
        natural: "A white tea, please, a really good one."
        falsified: "A white tea, please, a really good one from China."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Ok.", "kind": "formula"}, {"text": "How about Highland Frost? I tried it a while ago and loved it.", "asks": null}, {"text": "This tea is gentle on my stomach and lovely in the late afternoon.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["This tea is gentle on my stomach and lovely in the late afternoon."], "item": "t13"}]}
        natural: "Right, how about Highland Frost? Tried it a while back and loved it. It's easy on my stomach and lovely late in the afternoon."
      - labels: {"role": "user", "act": "hedge", "points": [{"text": "I am not sure about it yet.", "asks": null}], "items": [{"item": "t13"}]}
        natural: "Haven't made my mind up on that yet."
        falsified: "Made my mind up on that already, and it's a no."
        fault: label
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "The almond finish is smooth and really moreish.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["The almond finish is smooth and really moreish."], "item": "t13"}]}
        natural: "It's got this smooth almond finish that keeps you coming back for more."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "Um, I will go with it!"}], "items": [{"stance": "positive", "item": "t13"}]}
        natural: "Um, yeah okay, I'll go for it!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Hope you like it!"}], "items": [{"stance": "positive", "item": "t13"}]}
        natural: "Hope it's to your liking!"
        falsified: "Hope it's to your liking! The leaves are all picked by hand."
        fault: fact
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hi!", "kind": "formula"}, {"text": "How is your week?", "asks": true}]}
        natural: "Hi! How's your week shaping up?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "My day has been a mess so far.", "kind": "wish"}, {"text": "I am hoping to find a really good black tea.", "kind": "wish", "asks": null, "values": ["black"]}], "preferences": [{"attribute": "type", "value": "black", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "black", "reveal": "volunteer"}]}
        natural: "Hello! Bit of a disaster of a day so far. I'm hoping to track down a really good black tea."
        falsified: "Hello! Bit of a disaster of a day so far. I'm hoping to track down a really good black tea, loose leaf only."
        fault: preference
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "I'm sorry it's been so busy.", "kind": "wish"}, {"text": "What's your budget?", "asks": true}]}
        natural: "Sorry it's been so full-on. What do you want to spend?"
      - labels: {"role": "user", "act": "drift", "points": [{"text": "I would like to keep it to $7 or less."}, {"text": "Oh, my appointment was meant to start half an hour ago.", "kind": "wish"}], "constraints": [{"attribute": "price", "op": "<=", "value": 7.0, "reveal": "on_ask"}]}
        natural: "No more than $7, ideally. ugh, my appointment should've started half an hour ago"
        falsified: "No more than $17, ideally. ugh, my appointment should've started half an hour ago"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I hope they call you soon.", "kind": "wish"}, {"text": "One of my favorites is Bergamot Lane."}, {"text": "It costs $7.", "kind": "fact", "values": ["$7"]}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "item": "t04"}]}
        natural: "Fingers crossed they call you soon. Bergamot Lane is a favourite of mine, and it's $7."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Ah I see.", "kind": "formula"}, {"text": "Could you tell me a bit more about it?", "asks": true}], "items": [{"item": "t04"}]}
        natural: "Ah, okay. Mind telling me a little more?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, a bright black tea scented with bergamot oil and cornflowers.", "kind": "fact"}, {"text": "The bergamot tastes bright and natural, never soapy.", "kind": "passage"}, {"text": "Do you want to go with that one?", "asks": true}], "items": [{"stance": "positive", "evidence": ["The bergamot tastes bright and natural, never soapy."], "item": "t04"}]}
        natural: "It's a bright black tea, scented with bergamot oil and cornflowers. The bergamot comes across bright and natural, never soapy. Want to go for it?"
        falsified: "It's a bright black tea, scented with Italian bergamot oil and cornflowers. The bergamot comes across bright and natural, never soapy. Want to go for it?"
        fault: fact
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I'll take it!"}], "items": [{"stance": "positive", "item": "t04"}]}
        natural: "Yes please, that one!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Hope you love it!"}], "items": [{"stance": "positive", "item": "t04"}]}
        natural: "Hope you fall for it!"
        falsified: "Hope you fall for it! It took a gold medal at last year's tea awards."
        fault: fact
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hey!", "kind": "formula"}, {"text": "What are you looking for?", "asks": true}]}
        natural: "Hey! What are you after?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I am hoping to find a good black tea.", "kind": "wish", "asks": null, "values": ["black"]}, {"text": "I can spend up to $7."}], "preferences": [{"attribute": "type", "value": "black", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "black", "reveal": "volunteer"}, {"attribute": "price", "op": "<=", "value": 7.0, "reveal": "volunteer"}]}
        natural: "hi! looking for a good black tea, budget's $7 max"
        falsified: "hi! looking for a good oolong, budget's $7 max"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "What about Copper Kettle Breakfast? I tried it last month and really liked it.", "asks": null}, {"text": "It costs $6.", "kind": "fact", "values": ["$6"]}, {"text": "It is strong, malty and perfect with a splash of milk.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["It is strong, malty and perfect with a splash of milk."], "item": "t02"}]}
        natural: "How about Copper Kettle Breakfast? It's $6. I had it last month and really liked it: strong, malty, perfect with a dash of milk."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Could you tell me more about that one?", "asks": true}], "items": [{"item": "t02"}]}
        natural: "What else can you tell me about it?"
        falsified: "What else can you tell me about it? I can't stand floral teas."
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "In short, a strong broken-leaf blend made to take milk.", "kind": "fact"}, {"text": "I really think you would like it!"}], "items": [{"stance": "positive", "item": "t02"}]}
        natural: "It's a strong broken-leaf blend, meant to be had with milk. I honestly think you'd like it!"
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I think I will give it a try!"}], "items": [{"stance": "positive", "item": "t02"}]}
        natural: "Alright, think I'll give it a whirl!"
        falsified: "Alright, I'll think about it, no promises."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I hope it works out for you!"}], "items": [{"stance": "positive", "item": "t02"}]}
        natural: "Hope it suits you!"
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thank you so much for your help!"}]}
        natural: "You've been a big help, thanks!"
        falsified: "You've been a big help, thanks! And it ships free, too."
        fault: fact
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "You're very welcome!", "kind": "formula"}]}
        natural: "Any time!"
  - catalog: teas
    turns:
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hello!", "kind": "formula", "asks": null}, {"text": "I am looking for a green tea.", "kind": "wish", "asks": null, "values": ["green"]}, {"text": "I don't care for citrus teas.", "values": ["citrus"]}], "preferences": [{"attribute": "type", "value": "green", "stance": "positive"}, {"attribute": "flavour", "value": "citrus", "stance": "negative"}], "constraints": [{"attribute": "type", "op": "has", "value": "green", "reveal": "volunteer"}]}
        natural: "Hello! I'm after a green tea. Not a fan of citrusy ones."
        falsified: "Hello! I'm after a green tea. Not a fan of citrusy or smoky ones."
        fault: preference
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Hello there.", "kind": "formula"}, {"text": "I would love to help.", "asks": null}, {"text": "How about Heron Meadow?", "asks": true}], "items": [{"must_name": true, "offered": true, "item": "t05"}]}
        natural: "Hello, I'd be delighted to help. What would you say to Heron Meadow?"
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "How much is it?", "asks": true}], "items": [{"item": "t05"}]}
        natural: "What's that going to set me back?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "It costs $14.", "kind": "fact", "values": ["$14"]}], "items": [{"item": "t05"}]}
        natural: "Fourteen dollars."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "Hmm, that one will not work for me."}, {"text": "I should have mentioned this before. I would like to keep it to $12 or less."}], "items": [{"stance": "negative", "item": "t05"}], "constraints": [{"attribute": "price", "op": "<=", "value": 12.0, "reveal": "on_ask"}]}
        natural: "Hmm, no, that won't work. Should've mentioned it earlier, I'd like to stay at $12 or under."
        falsified: "Hmm, yes, that one works, I'll have it. Should've mentioned it earlier, I'd like to stay at $12 or under."
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Alright, no problem.", "kind": "formula"}, {"text": "What about Jasmine Lantern? I tried it last month and loved it.", "asks": null}, {"text": "It costs $12.", "kind": "fact", "values": ["$12"]}, {"text": "This tea is soft and sweet enough that I never add sugar.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "seen": true, "offered": true, "evidence": ["This tea is soft and sweet enough that I never add sugar."], "item": "t07"}]}
        natural: "Not a problem. How about Jasmine Lantern, at $12? Had it last month and loved it. It's so soft and sweet I never bother with sugar."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Okay.", "kind": "formula"}, {"text": "How is the flavour?", "asks": true}], "items": [{"item": "t07"}]}
        natural: "Okay. Does it taste good?"
        falsified: "Okay. Does it taste good? I like my tea really nutty."
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Sorry, the reviews do not say whether the flavour is good.", "kind": "fact"}], "items": [{"evidence": ["On flavour: 0 reviews for, 0 against."], "item": "t07"}]}
        natural: "Sorry, the reviews give no verdict on the flavour."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "That's ok, I will judge for myself."}, {"text": "I'll take it!"}], "items": [{"stance": "positive", "item": "t07"}]}
        natural: "No matter, I'll find out for myself. I'll have it!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I really think you are going to like Jasmine Lantern!"}], "items": [{"stance": "positive", "item": "t07"}]}
        natural: "I've a strong feeling you'll like Jasmine Lantern!"
        falsified: "I've a strong feeling you'll like Jasmine Lantern, it's our best seller!"
        fault: fact
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thanks, have a great day!"}]}
        natural: "Thanks, enjoy your day!"
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "Of course, have a nice day!", "kind": "formula"}]}
        natural: "Sure thing, you too!"
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "greet", "points": [{"text": "Hello!", "kind": "formula"}, {"text": "How are you today?", "asks": true}]}
        natural: "Hello! How's everything today?"
      - labels: {"role": "user", "act": "greet", "points": [{"text": "Hi!", "kind": "formula", "asks": null}, {"text": "I got some good news today, so I'm in a great mood.", "kind": "wish"}]}
        natural: "Hi! Had some good news today, so I'm buzzing."
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Good for you!", "kind": "wish"}, {"text": "I hear you are looking for a tea, and I can help.", "asks": null}, {"text": "So what kind of tea are you interested in?", "asks": true}]}
        natural: "Good for you! Word is you're after a tea, and I can help. What kind did you have in mind?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Could you help me find a good white tea as a treat?", "kind": "wish", "asks": null, "values": ["white"]}, {"text": "I would like to keep it to $15 or less."}], "preferences": [{"attribute": "type", "value": "white", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "white", "reveal": "volunteer"}, {"attribute": "price", "op": "<=", "value": 15.0, "reveal": "volunteer"}]}
        natural: "I'd like to spoil myself with a good white tea, could you help? $15 at most, please."
        falsified: "I'd like to spoil myself with a good white tea, something floral, could you help? $15 at most, please."
        fault: preference
      - labels: {"role": "recommender", "act": "no_match", "points": [{"text": "Sorry, I do not have a white tea for $15 or less.", "values": ["white"]}, {"text": "The closest one I have is Highland Frost, which costs $16.", "kind": "fact", "values": ["$16"]}], "items": [{"must_name": true, "offered": true, "item": "t13"}]}
        natural: "Sorry, I've no white tea at $15 or under. The nearest is Highland Frost, for $16."
      - labels: {"role": "user", "act": "relax", "points": [{"text": "Ok. I can raise my budget to $20."}], "constraints": [{"attribute": "price", "op": "<=", "value": 20.0, "reveal": "volunteer"}]}
        natural: "Fine, I can stretch to $20."
        falsified: "Fine, I can stretch to $18, no further."
        fault: label
      - labels: {"role": "recommender", "act": "persuade", "points": [{"text": "Then it should work for you."}, {"text": "I tried Highland Frost last year and loved it."}], "items": [{"stance": "positive", "seen": true, "item": "t13"}]}
        natural: "In that case it should suit you. I had Highland Frost last year and loved it."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Could you tell me a little about it?", "asks": true}], "items": [{"item": "t13"}]}
        natural: "Would you tell me a bit about it?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Whole white leaves from a small high-altitude garden.", "kind": "fact"}, {"text": "This tea is gentle on my stomach and lovely in the late afternoon.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["This tea is gentle on my stomach and lovely in the late afternoon."], "item": "t13"}]}
        natural: "It's whole white leaves from a little garden at high altitude. I find it kind to my stomach, and lovely in the late afternoon."
        falsified: "It's whole white leaves from a little family-run garden 2,000 metres up. I find it kind to my stomach, and lovely in the late afternoon."
        fault: fact
      - labels: {"role": "user", "act": "decline", "points": [{"text": "From that description, I do not think it is for me."}, {"text": "I think I'll leave it for today, thanks though."}], "items": [{"stance": "negative", "item": "t13"}]}
        natural: "From the sound of that, it's not really me. I'll leave it for today, but thank you."
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "That's too bad, sorry we had no luck."}, {"text": "I can help you again any time."}]}
        natural: "That's a shame, sorry we struck out. Happy to help again whenever."
        falsified: "That's a shame, sorry we struck out. Highland Frost comes in a sample size too. Happy to help again whenever."
        fault: fact
      - labels: {"role": "user", "act": "close", "points": [{"text": "It's ok, bye."}]}
        natural: "no worries, bye"
  - catalog: teas
    turns:
      - labels: {"role": "recommender", "act": "ask", "points": [{"text": "Hey there!", "kind": "formula"}, {"text": "So what type of tea are you interested in?", "asks": true}]}
        natural: "Hey there! What kind of tea takes your fancy?"
      - labels: {"role": "user", "act": "request", "points": [{"text": "Hey!", "kind": "formula", "asks": null}, {"text": "Can you recommend a nice oolong tea?", "kind": "wish", "asks": null, "values": ["oolong"]}], "preferences": [{"attribute": "type", "value": "oolong", "stance": "positive"}], "constraints": [{"attribute": "type", "op": "has", "value": "oolong", "reveal": "volunteer"}]}
        natural: "Hey! Got a nice oolong you'd recommend?"
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "Let me see what I can find.", "asks": null}, {"text": "What about Peach Pavilion?", "asks": true}, {"text": "The peach tastes juicy and real, like fruit off the tree.", "kind": "passage"}], "items": [{"stance": "positive", "must_name": true, "offered": true, "evidence": ["The peach tastes juicy and real, like fruit off the tree."], "item": "t11"}]}
        natural: "Let me have a look. Peach Pavilion, maybe? The peach is juicy and tastes real, like it's straight off the tree."
        falsified: "Let me have a look. Peach Pavilion, maybe? It's caffeine-free, and the peach is juicy and tastes real, like it's straight off the tree."
        fault: fact
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Oh ok.", "kind": "formula"}, {"text": "Can you describe that one for me?", "asks": true}], "items": [{"item": "t11"}]}
        natural: "Oh, okay. What's it like?"
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "So basically, a honeyed oolong blended with pieces of dried peach.", "kind": "fact"}, {"text": "My whole family loves this tea over ice.", "kind": "passage"}], "items": [{"stance": "positive", "evidence": ["My whole family loves this tea over ice."], "item": "t11"}]}
        natural: "It's a honeyed oolong with bits of dried peach blended in. My entire family loves it iced."
      - labels: {"role": "user", "act": "reject", "points": [{"text": "From that description, I don't think it is for me."}, {"text": "Can you think of another one?", "asks": null}], "items": [{"stance": "negative", "item": "t11"}]}
        natural: "Doesn't sound like my thing, going by that. Got another?"
        falsified: "Does sound like my thing, going by that. Got another?"
        fault: label
      - labels: {"role": "recommender", "act": "recommend", "points": [{"text": "I understand.", "kind": "formula"}, {"text": "Have a look at Ember Cliff.", "asks": null}, {"text": "It comes from China.", "kind": "fact", "values": ["China"]}], "items": [{"stance": "positive", "must_name": true, "offered": true, "item": "t10"}]}
        natural: "Understood. Ember Cliff is worth a look. That one's from China."
      - labels: {"role": "user", "act": "inquire", "points": [{"text": "Ah okay.", "kind": "formula"}, {"text": "Can you tell me a bit more about that one?", "asks": true}], "items": [{"item": "t10"}]}
        natural: "Ah, right. Tell me a little more about it?"
        falsified: "Ah, right. Tell me a little more about it? I can't go above $20."
        fault: preference
      - labels: {"role": "recommender", "act": "inform", "points": [{"text": "Basically, a dark twisted oolong roasted over charcoal.", "kind": "fact"}, {"text": "It costs $17.", "kind": "fact", "values": ["$17"]}, {"text": "I think you will like Ember Cliff."}], "items": [{"stance": "positive", "item": "t10"}]}
        natural: "It's a dark, twisted oolong that's roasted over charcoal, and it's $17. I reckon you'll like Ember Cliff."
      - labels: {"role": "user", "act": "accept", "points": [{"text": "I will get it."}], "items": [{"stance": "positive", "item": "t10"}]}
        natural: "Done, I'm buying it."
        falsified: "Hmm, I may or may not buy it."
        fault: label
      - labels: {"role": "recommender", "act": "close", "points": [{"text": "I hope you like it!"}], "items": [{"stance": "positive", "item": "t10"}]}
        natural: "Hope you enjoy it!"
      - labels: {"role": "user", "act": "close", "points": [{"text": "Thanks so much, bye!"}]}
        natural: "Thanks a lot, see ya!"
