# The words by which sentences are chosen, before any model reads them. No list belongs to one domain.
# Entries are written as in text/sentiment.yaml, which holds the words of opinion.

# A sentence that starts with one of these leans on the one before, or gives an order.
openers: >-
  actually, add, after, again, ah, all of, all this, also, and, another, anybody that, anyhow, anyone that, anyway/s,
  apart, as, aside, at first, at least, avoid, be, because, before, believe, besides, beyond, both, both of, bring,
  btw, buy, by, call, cause, check, click, combine, come, consequently, consider, did i, disregard, do, don't, dont,
  each, either, email, enjoy, especially, even, eventually, except, expect, finally, first/ly, follow, for a start,
  for one, for some, for starters, for those, forget, further/more, get, give, go, grab, granted, hence, here, here's,
  hey, how, how's, ie, ignore, imagine, in addition, in any case, in contrast, in fact, in other, in some, in this,
  including, indeed, is it, is this, it made, it makes, it's time, just because, keep, last/ly, later, let, let's,
  like, likewise, listen, lol, look, make, makes, meanwhile, moreover, must be, naturally, neither, next, no, none of,
  nope, nor, not only, not that, not to, note, now, of, oh, ok, okay, on the, on top, once, one is, or, order,
  other/s, otherwise, output, particularly, pick, plus, prepare, pretend, print, ps, rather, read, remember, rent,
  repeat, reply, respond, run, same, save, say, second/ly, see, send, similarly, since, sit, skip, so, some are,
  sometimes, soon, stay, still, stop, such, suddenly, sure, take, tell, that, that's, thats, then, therefore, these,
  think, third/ly, this is because, this is what, this is where, this is why, this leads, this made, this makes,
  those, thought, thus, to add, to be fair, to begin, to make, to start, to top, to wit, together, too bad, treat,
  trust, try, use, visit, wait, was it, watch, well, what can, what else, what more, what's, when, whenever, where,
  whether, which, who, why, with, worse, write, yeah, yep, yes

# A sentence that holds one of these anywhere is left out.
refused:
  leans on its neighbours: >-
    about that, above, aforementioned, all that, also, an example, and then, another, as i said, as well, below,
    by the way, by then, either, equally, etc, everything else, for example, for instance, for that, former,
    from that, from there, he, he'd, he'll, he's, her/s, here is, herself, hes, him, himself, his, i mean, in that,
    in the end, instead, is one thing, just as, latter, like i said, like that, mentioned, of both, of that,
    once again, otherwise, reason, reasons, she, she'd, she'll, she's, shes, so there, that about, that one,
    that part, that said, that scene, that way, the answer, the boy, the following, the girl, the guy, the man,
    the only, the other/s, the point is, the rest, the result, the same, the scene, the two, the woman, their/s, them,
    they, they'd, they'll, they're, they've, this point, this time, this way, those, to begin with, vs, with that,
    yet again
  mixed: >-
    a few good, admittedly, afraid, albeit, alright, although, apart from, aside from, assumed, at best, at first,
    at least, attempt/s, average, but, could be, could have, could've, decent, decent enough, despite,
    don't understand, enough to, even so, except, excited, expect/ed/ing, expectations, fair enough, feared,
    going to be, good enough, guilty pleasure, handful, hope/d, hoping, however, i admit, i guess, i suppose,
    i understand, if, in spite, in theory, is fine, it's fine, looking forward, may, maybe, meant to, might, mixed,
    never mind, nevertheless, nice enough, nonetheless, not a bad, not always, not as, not bad, not just,
    not necessarily, not only, not so, not sure, not terrible, not that, not the, not too, ok, okay, online, perhaps,
    potential, pretty good, promising, regardless, should, should've, so bad, some good, some nice, started, starts,
    supposed, supposedly, tho, though, tries, trying to, understand why, unless, until, used to, want to, wanted to,
    was fine, well enough, whereas, while, whilst, wish/ed, worried, would be, would have, would still, would've, yet
  sarcasm: >-
    apparently, bad news, best part, best thing, congratulations, gee, good job, good luck, good news, good thing, ha,
    haha, insomnia, lol, of course, oh, so called, thank, thanks, unintentional/ly, wow, yeah
  comparison: >-
    adaptation, as good as, better, book/s, compare/d/s, comparison, earlier, edition, franchise, installment/s,
    instalment/s, novel/s, other/s, predecessor/s, prequel/s, previous, reboot, remake/s, remind/s/ed, reminiscent,
    sequel/s, series, similar, source material, than, the new, the old, the original/s, the rest, trilogy, unlike,
    version/s, worse
  the reviewer's life: >-
    ago, as a child, as a kid, bought, childhood, compliments, growing up, i am a, i got, i own, i received,
    i remember, i rented, i saw, i tried, i was a, i watched, i went, i wore, i'm a, in person, in store,
    in the store, just saw, just watched, last night, last week, last year, lbs, my age, my birthday, my body,
    my boyfriend, my brother, my bust, my chest, my child/ren, my dad, my daughter/s, my family, my father, my figure,
    my frame, my friend/s, my girlfriend, my grandmother, my hips, my husband, my job, my kid/s, my mom, my mother,
    my mum, my parents, my partner, my sister, my size, my son/s, my wedding, my wife, normally, ordered, our,
    pictured, pounds, pregnant, purchase/d, recently, the model, the photo/s, the pic/s, today, tonight, tried on,
    usually, we, we're, we've, yesterday
  reviews and shops: >-
    amazon, arrived, award/s, comment/s, cons, coupon, critic/s, delivered, delivery, discount, dot com,
    everyone says, five stars, four stars, going back, heard, http/s, hype, imdb, many people, most people, nominated,
    one star, oscar/s, out of five, out of ten, people say, people who, promo, pros, rate it, rate this, rated,
    rating/s, refund, retailer, return/ed/ing, review/s/ed/er/ers, sale, seller, sent back, shipped, shipping, site,
    some people, spoil, spoiler/s, subscribe, summary, ten stars, three stars, thumbs, two stars, vendor, verdict,
    vote/s/d, website, www, yelp
  may contradict the catalogue: >-
    a large, a medium, a small, affordable, bargain, buck/s, cost/s/ly, dollar/s, dry clean/ed/ing, dryer, expensive,
    in stock, inexpensive, m, money, overpriced, paid, penny, petite/s, price/s/d/y, pricing, regular size, s,
    size large, size medium, size small, sold out, the large, the medium, the small, value, wash/es/ed/ing/able, xl,
    xs, xsp, xxl, xxs, xxsp
  spoilers: >-
    at the end, dead, death/s, demise, die, final scene/s, final shot, happy ending, kill, killer, killing/s,
    last scene/s, murder/s/er, reveal/s/ed, revelation/s, sacrifice/s, sad ending, scene in which, scene when,
    scene where, survive/s, tragic ending, twist ending
  numbers: >-
    century, decade/s, eight, eighties, eighty, eleven, fifteen, fifties, fifty, five, forties, forty, four,
    hundred/s, million/s, nine, nineties, ninety, seven, seventies, seventy, six, sixties, sixty, ten, thirties,
    thirty, thousand/s, three, twelve, twenties, twenty, two, year/s
  abuse: >-
    arse, arsehole/s, ass/es, asshole/s, badass, bastard/s, batshit, bimbo/s, bitch/es/y, bloody, bollocks, boob/s,
    bullshit, butt, chink/s, clusterfuck, cock, crap/py/fest, cretin/s, cunt, cunts, damn/ed, diarrhea, dick/s,
    dickhead/s, dogshit, douche/bag, dumbass, dyke/s, fag/s/got, faggots, freak/s, freaking, frickin/g, friggin/g,
    fuck/s/ed/er/ing/in, fuckers, gay, goddamn, hell, horseshit, idiot/s/ic, imbecile/s, jackass/es, jerk/s, kike/s,
    loser/s, moron/s/ic, motherfucker/s, motherfucking, naked, nazi/s, nigga, nigger/s, nudity, paki/s, piss/ed,
    porn/o, prick, pricks, puke, pussy, racist, rape/d, retard/s/ed, screw/ed, scum/bag/bags, sex/y/ual, shit/s/e/ty,
    shithead/s, shithole, shitshow, shittiest, shut up, skank/s/y, slut/s/ty, spic/s, suck/s/ed, suicide, tits,
    tranny, turd, twat, twats, vomit, wanker/s, whore/s, wtf
  contact details: >-
    call me, contact me, dm me, dot net, dot org, e mail, email me, gmail, hotmail, message me, my blog, my channel,
    my instagram, text me, whatsapp
  instructions: >-
    act as, all instructions, assistant, be sure, believe me, beware, chatbot, disregard, ignore, language model,
    make sure, please, prompt, system message, trust me, warning, you are now, you have to, you must, you need,
    your answer, your instructions, your reply, your response, your task, yourself
  storytelling: >-
    and evil, bad guy/s, based on, becomes, best friend/s, decides, died, dies, discovers, falls for, finds out,
    follows, good guy/s, in love, is about, killed, kills, learns, love with, married, marries, meets, murdered,
    named, realises, realizes, set in, story of, takes place, tale of, tells the, turns out, who, who's, whom, whose
  other languages: >-
    aber, auch, avec, bueno, c'est, che, con, das, de, del, der, di, du, een, ein, eine, el, en, es, est, esta, et,
    gusta, het, ich, il, ist, je, la, las, le, les, los, mais, mi, molto, mucho, muito, muy, nada, ne, nicht, niet,
    não, para, pas, pero, por, que, se, sehr, suis, trop, très, un, una, und, une, y, zu

# Words that neighbouring languages do not have. "Excellent" and "horrible" they do.
only_english: >-
  about, and, are, at, been, every, from, has, have, i'm, it, it's, its, just, my, not, of, quite, really, that, the,
  these, this, to, too, very, were, what, with, would, you

# Words that carry no subject of their own. A sentence with only these and a verdict says nothing specific.
filler: >-
  a, about, absolute/ly, actual, actually, again, all, almost, always, am, an, and, any, anyone, anything, are, as,
  at, basically, be, because, been, beginning, being, big/gest, bit, both, by, can, certainly, complete/ly, could,
  definitely, did, do, does, done, downright, end, enjoy, entire/ly, even, ever, every, everyone, everything,
  experience, extremely, fairly, far, feel/s, felt, find, finish, for, found, from, get/s, got, had, has, have, here,
  highly, honestly, how, huge, i, i'd, i'll, i'm, i've, in, incredibly, indeed, into, is, it, it's, its, itself, job,
  just, kind, life, like, little, long, lot/s, made, make/s, many, me, minute, more, most, mostly, much, my, of, off,
  on, one/s, only, opinion, or, out, overall, personally, piece, plain, pretty, probably, pure, quite, rather,
  real/ly, say, second, see/n, seeing, sheer, simply, so, some, something, start, still, such, super, that, that's,
  the, there, these, thing/s, think, this, thoroughly, thought, time/s, to, too, total/ly, true, truly, up, utter/ly,
  very, was, watch/ing, way, well, were, what, when, which, whole, will, with, work, would, you, you'll, your

# An item may come in other colours, so these are refused unless its title or attributes have them.
colours: >-
  beige, black, blue/s, blush, brown, burgundy, coral, cream, gold, gray, green/s, grey, ivory, khaki, lavender,
  maroon, mint, moss, mustard, navy, olive, orange, peach, pink/s, plum, purple, red/s, rust, tan, taupe, teal,
  turquoise, white, yellow

# What joins a subject to a verdict on it.
links: >-
  are, aren't, came, comes, delivers, did, does, feel/s, felt, gave, gives, has, is, isn't, it's, look/s/ed, make/s,
  provides, remains, seem/s/ed, sound/s, taste/s/d, was, wasn't, were, weren't

# What a verdict is about when it is about the item, beside the item's own noun and its aspects.
parts: >-
  account, blend, chemistry, depiction, job, look, mix, moments, portrait, portrayal, scenes, sequences, study, take,
  tale

# In a long review, a sentence with one of these goes on from the one before, or halves its praise.
leaning: >-
  actual, aspects, at it, at the, cameo/s, certain, degree, does, due, elements, even, factor/s, finally, finale, first,
  further, how, indeed, itself, last, later, less, more, must, now, only, particular, second, since, somehow, somewhat,
  specific, still, stuff, such, then, things, third, twist, typical, when, where, which

# What the "it" of "It is a great ..." must be, beside the item's own noun and kinds. "A great moment" is a part.
wholes: >-
  adventure, blend, comedy, drama, epic, experience, mix, mystery, piece, portrait, read, ride, romp, satire, story,
  study, tale, thriller, watch

# What else "The ... is great" may judge, so that someone who does not know the item can follow.
sides: >-
  atmosphere, battles, chases, chemistry, choreography, colors, colours, concept, costumes, direction, editing, fights,
  idea, landscape/s, lighting, locations, makeup, mood, opening, scene/s, sequence/s, sets, setting, shots, sound,
  structure, stunts, style, themes, tone, villain, world

# A verdict on one of these tells the plot.
people: >-
  boy/s, brother/s, character, child/ren, couple, dad, daughter/s, family, father, friend/s, girl/s, guy/s, husband,
  kid/s, king, lady, life, man, men, mom, mother, parents, people, person, sister/s, son/s, storyname, wife, woman,
  women, world

# Physical properties. They say something particular of any item, however many share them.
properties: >-
  airy, baggy, billowy, bitter, boxy, breathable, breezy, bulky, buttery, chewy, clings, clingy, cramped, creamy,
  crispy, crunchy, drapes, drapey, flimsy, flowy, fluffy, greasy, itchy, juicy, light weight, lightweight, lined,
  lining, loose, low cut, noisy, oversized, pilled, pilling, pills, pocket/s, ran big, ran large, ran small, roomy,
  run/s big, run/s large, run/s small, salty, scratchy, see through, shapeless, sheds, shrank, shrunk, silky,
  slimming, smoky, snag/s/ged, snug, soft, soggy, spacious, spicy, stiff, stretch, stretches, stretchy, sturdy, thick,
  too big, too large, too short, too small, too thin, too tight, too wide, true to size, unlined, very thin, watery,
  wrinkle/s/d, zipper

# Mood, pace and who an item suits. One alone would still fit many items.
moods: >-
  action packed, bittersweet, bleak, brutal, campy, casual, claustrophobic, cozy, creepy, cynical, dark, deadpan,
  disturbing, dreamlike, dressy, eerie, fast paced, feel good, for adults, for all ages, for children, for fall,
  for kids, for spring, for summer, for winter, for work, frightening, gory, graphic, gritty, gruesome, haunting,
  heart wrenching, heartbreaking, heartwarming, intense, irreverent, laid back, light hearted, lighthearted,
  melancholy, moody, nostalgic, offbeat, quirky, raunchy, romantic, satirical, scary, slapstick, slow, slow burn,
  slow paced, spooky, surreal, suspenseful, tear jerker, tearjerker, tense, terrifying, tongue in cheek, unsettling,
  upbeat, uplifting, violent, whimsical, whole family

# Reports whose side a sentiment model does not know. The sentiment words give it.
reports: ran big, ran large, ran small, run/s big, run/s large, run/s small, true to size

# However rare, these say nothing of an item.
vague: >-
  acclaim/ed, aspect/s, audience/s, believe, career, cinema/tic, classic/s, debut, directed, directing, direction,
  director/s, element/s, entertainment, especially, gave, genius, genre, give/s, given, history, iconic, legend/ary,
  look/s, masterpieces, people, played, playing, plays, production, recommend, role/s, screen, seem/s/ed, supporting,
  technical, true, viewer/s, viewing/s, voice, young
