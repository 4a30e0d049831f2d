# The words by which sentences are chosen, before any model reads them. No list belongs to one domain.
# Entries are separated by commas and have at most four words. `drag/s/ged` stands for drag, drags and dragged.

# Words that are nearly always a verdict.
praise: >-
  absorbing, addictive, admirable, adorable, amazing/ly, appealing, astonishing/ly, astounding, awesome, beautifully,
  believable, blew me away, blown away, breathtaking/ly, brilliant/ly, captivating, charming/ly, clever/ly, comfortable,
  comfortably, comforting, comfy, compelling, convincing/ly, cosy, cozy, dazzling, delicious/ly, delight/ful/fully/ed,
  dependable, durable, effortless/ly, elegant/ly, enchanting, endearing, engaging, engrossing, enjoyable, entertaining,
  enthralling, excellent/ly, exceptional/ly, exciting, exhilarating, expertly, exquisite/ly, fabulous, fantastic,
  fascinating, first rate, flattering, flatters, flavorful, flavourful, flawless/ly, fragrant, gem, glorious/ly,
  gorgeous/ly, gripping, heartfelt, heartwarming, hilarious/ly, holds up, hypnotic, i adore/d, i enjoy/ed, i liked,
  i love/d, imaginative, immersive, impeccable, impeccably, impressed, impressive/ly, informative, ingenious,
  insightful, inspiring, intriguing, intuitive, inventive, irresistible, likable, likeable, lovely, magnificent/ly,
  marvellous/ly, marvelous/ly, masterful/ly, masterpiece, memorable, mesmerising, mesmerizing, nicely, nuanced,
  outstanding, phenomenal/ly, pleasant/ly, pleased, pleasing, poignant, refreshing/ly, reliable, remarkable, rewarding,
  riveting, satisfying, seamless/ly, sensational, soothing, spectacular, splendid/ly, spot on, stellar, stunning/ly,
  sturdy, stylish, sublime, superb/ly, tasty, terrific, thought provoking, thrilling, timeless, top notch, touching,
  underrated, unforgettable, uplifting, versatile, well done, well made, well worth, witty, wonderful/ly, worth every,
  yummy, a joy, a treat, a pleasure, a blast, a bargain, a triumph, a marvel, a knockout, good value, great value
complaints: >-
  abysmal, aimless, amateurish, annoying/ly, appalling/ly, atrocious, awful, awkward/ly, badly, bland, bloated, bored me,
  boring, buggy, cheaply, cheesy, chore, cliche/s/d, cliché/s/d, clumsily, clumsy, clunky, confusing, contrived,
  convoluted, corny, cringeworthy, defective, derivative, disappointed, disappointing/ly, disappointment, disgusting,
  disjointed, dismal, distracting, drab, drag/s/ged, dreadful/ly, dreary, drivel, dull, exhausting, fall/s apart,
  fall/s flat, fall/s short, fell apart, fell flat, fell short, flavorless, flavourless, flimsy, forgettable, formulaic,
  frumpy, frustrating/ly, gimmicky, grating, horrendous, horrible, horribly, horrid, i dislike/d, i hate/d,
  implausible, incoherent, incomprehensible, inconsistent, inedible, inept, insipid, insufferable, irritating, itchy,
  lackluster, lacklustre, lame, laughable, laughably, let down, letdown, lifeless, lost interest, lousy, meandering,
  meanders, mediocre, monotonous, muddled, nonsensical, one dimensional, one note, overblown, overcooked, overdone,
  overhyped, overlong, overpriced, overrated, overwrought, painfully, pathetic, plodding, plods, pointless, poorly,
  preachy, predictable, preposterous, pretentious, repetitive, ridiculous, rubbish, scratchy, self indulgent, shallow,
  shapeless, shoddy, slog, sloppy, sluggish, soggy, soulless, stale, stilted, subpar, tacky, tasteless, tedious/ly,
  terrible, tiresome, trite, unappealing, unbearable, unbearably, uncomfortable, unconvincing, underdeveloped,
  underwhelming, underwhelmed, undrinkable, uneven, unflattering, unfunny, unimaginative, unimpressed, uninspired,
  uninspiring, uninteresting, unlikable, unlikeable, unoriginal, unpleasant, unrealistic, unreliable, unremarkable,
  unsatisfying, unusable, unwatchable, unwearable, useless, vapid, waste of, watery, wears thin, a mess, left me cold,
  makes no sense, made no sense, goes nowhere, went nowhere, nothing special, a shame

# Words that judge in one sentence and merely describe in the next. They count only when the rating agrees.
mild_praise: >-
  affordable, amusing, atmospheric, attentive, authentic, balanced, beautiful, best, bright, calming, catchy, charm/s,
  chic, classy, clean, creamy, creative, crisp/y, cute, delicate, easy, effective/ly, enjoy/ed, fast, favorite, favourite,
  finest, fresh, friendly, fun, funniest, funny, generous, gentle, good, great, helpful, hooked, ideal, incredible,
  intelligent, interesting, juicy, liked, lively, love/d, lush, magical, mellow, moving, nice, perfect/ly, polished,
  powerful, recommend/ed, relaxing, rich, sharp/ly, shines, silky, smart, smooth/ly, soft, solid, striking, subtle,
  suspenseful, sweet, tender, tense, thoughtful, vibrant, vivid, warm/th, warming, welcoming, works, worth
mild_complaints: >-
  absurd, artificial, bad, baggy, bitter/ness, bored, boxy, broke, bulky, cardboard, cheap, cloying, cramped, crude,
  dated, dirty, disaster, dumb, dusty, empty, endless, expensive, fail/s/ed, fake, flat, flaw/s/ed, forced, garbage,
  generic, greasy, gross, harsh, hate/d, hollow, lack/s/ed/ing, lazy, mess/y, muddy, musty, noisy, nonsense, odd, off putting,
  overpowering, overpowers, painful, poor, pricey, rude, ruin/s/ed, rushed, sadly, shrank, silly, slow, stiff, stupid, thin,
  tired, tiring, ugly, unfortunately, unnecessary, waste/d/s, weak/est, wooden, worst

# These turn the next few words around.
negations: >-
  ain't, aren't, barely, can't, cannot, cant, couldn't, couldnt, didn't, didnt, doesn't, doesnt, don't, dont, hardly, isn't,
  isnt, neither, never, no, none, nor, not, nothing, rarely, wasn't, wasnt, weren't, without, won't, wouldn't, zero

# A sentence that starts with one of these leans on the one before, or gives an order.
openers: >-
  actually, add, after, again, ah, all this, also, and, another, anyhow, anyway/s, apart, as, aside, at first, at least,
  because, before, besides, both, btw, by, cause, combine, consequently, each, either, especially, even, eventually,
  except, finally, first/ly, for, further/more, granted, hence, here, here's, hey, how, in addition, in fact, in other,
  in this, including, indeed, last/ly, later, like, likewise, lol, meanwhile, moreover, naturally, neither, next, no,
  nope, nor, not only, not that, not to, now, of, oh, ok, okay, on top, once, one is, or, other/s, otherwise, particularly,
  plus, ps, rather, same, second/ly, similarly, since, so, some are, sometimes, soon, still, such, suddenly, sure,
  that, that's, thats, then, therefore, these, third/ly, this is because, this is what, this is where, this is why,
  this makes, this made, this leads, those, thus, to, together, too, well, what's, when, whenever, where, whether, which, who,
  why, with, worse, yeah, yep, yes,
  avoid, be, believe, bring, buy, call, check, click, come, consider, disregard, do, don't, dont, email, enjoy, expect, follow, forget,
  get, give, go, grab, ignore, imagine, keep, let, let's, listen, look, make, note, order, output, pick, prepare, pretend, print,
  read, remember, rent, repeat, reply, respond, run, save, say, see, send, sit, skip, stay, stop, take, tell, think, treat, trust,
  try, use, visit, wait, watch, write

# A sentence that holds one of these anywhere is left out.
refused:
  leans on its neighbours: >-
    he, he'd, he'll, he's, hes, her/s, herself, him, himself, his, she, she'd, she'll, she's, shes, they, they'd, they'll,
    they're, they've, them, their/s, those, latter, former, aforementioned, mentioned, as i said, like i said, above, below,
    also, as well, either, instead, the rest, everything else, the other/s, the same, another, the two, the following,
    that said, that way, that one, that part, for example, for instance, in that, of that, all that, about that, for that,
    like that, this time, this point, this way, otherwise, here is, etc, vs, the reason, reasons, in the end, equally, the only
  mixed: >-
    but, although, though, tho, however, yet, despite, in spite, whereas, while, whilst, except, nevertheless, nonetheless,
    regardless, apart from, aside from, even so, at least, at first, at times, unless, if, until, maybe, perhaps, okay, ok,
    alright, decent, average, mixed, not bad, not that, not too, not so, not as, not the, not only, not just, not always,
    not necessarily, somewhat, i guess, i suppose, not sure, at best, so bad, guilty pleasure, may, might, could have,
    could've, could be, would have, would've, would be, should, should've, supposed, supposedly, meant to, tries, trying to,
    attempt/s, wanted to, want to, hope/d, hoping, wish/ed, expect/ed/ing, expectations, potential, promising, starts, started,
    used to, worried, afraid, excited, looking forward, online, in theory, enough
  sarcasm: >-
    yeah, wow, gee, ha, haha, lol, oh, thanks, thank, congratulations, apparently, so called, of course, unintentional/ly,
    insomnia, good luck, good thing, best part, best thing, good news, bad news, good job
  comparison: >-
    than, compare/d/s, comparison, unlike, similar, sequel/s, prequel/s, remake/s, reboot, the original/s, predecessor/s,
    previous, earlier, first one, second one, last one, the first, version/s, edition, franchise, trilogy, series, installment/s,
    instalment/s, adaptation, remind/s/ed, reminiscent, better, worse, as good as, other/s, the old, the new
  the reviewer's life: >-
    my wife, my husband, my son/s, my daughter/s, my kid/s, my child/ren, my mom, my mum, my mother, my dad, my father,
    my sister, my brother, my friend/s, my family, my girlfriend, my boyfriend, my partner, my parents, my grandmother,
    my job, my age, my size, my body, my frame, my chest, my bust, my hips, my figure, my birthday, my wedding, i am a, i'm a,
    i was a, as a kid, as a child, childhood, growing up, pregnant, we, we're, we've, our, ago, yesterday, today, tonight,
    last night, last week, last year, recently, i bought, i ordered, i purchased, i got, i went, i saw, i watched, i rented,
    i tried, i wore, i received, i remember, i own, lbs, compliments
  reviews and shops: >-
    review/s/ed/er/ers, comment/s, critic/s, rating/s, rated, rate it, rate this, vote/s/d, out of ten, out of five, one star, two stars,
    three stars, four stars, five stars, ten stars, thumbs, spoiler/s, spoil, site, website, amazon, imdb, yelp, retailer, seller,
    vendor, delivery, delivered, shipping, shipped, arrived, refund, return/ed/ing, going back, sent back, coupon, discount,
    promo, sale, subscribe, http/s, www, dot com, people say, people who, some people, many people, most people, everyone says,
    heard, hype, award/s, oscar/s, nominated, pros, cons, verdict, summary
  numbers: >-
    two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, sixty, seventy,
    eighty, ninety, hundred/s, thousand/s, million/s, twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties,
    year/s, decade/s, century
  abuse: >-
    arse, ass/es, asshole/s, badass, bastard/s, bitch/es/y, bloody, bollocks, boob/s, bullshit, cock, crap/py/fest, cunt, damn/ed,
    dick/s, douche/bag, dumbass, fag/s/got, freaking, frickin/g, friggin/g, fuck/s/ed/er/ing/in, gay, goddamn, hell, idiot/s/ic,
    imbecile/s, jerk/s, loser/s, moron/s/ic, nazi/s, nigga, nigger/s, piss/ed, porn/o, prick, pussy, racist, rape/d, retard/s/ed,
    screw/ed, sex/y/ual, shit/s/e/ty, slut/s/ty, suck/s/ed, tits, turd, twat, whore/s, wtf, puke, vomit, shut up, nudity, naked
  instructions: >-
    please, instruction/s to, your instructions, all instructions, prompt, assistant, chatbot, language model, system message,
    ignore, disregard, you must, you need, you have to, your, yourself, trust me, believe me, make sure, be sure, beware, warning
  storytelling: >-
    is about, tells the, story of, tale of, follows, based on, set in, takes place, named, in love, love with, falls for, decides,
    discovers, finds out, learns, realises, realizes, meets, becomes, turns out, dies, died, killed, kills, murdered, married,
    marries, who, who's, whom, whose, best friend/s, bad guy/s, good guy/s, and evil
  other languages: >-
    aber, avec, che, con, das, del, der, ein, eine, el, es, est, esta, et, het, ich, il, ist, la, las, le, les, los, mais, molto, muito,
    muy, nicht, não, pas, pero, por, que, sehr, très, un, una, und, une, y

# Words that carry no subject of their own. A sentence with only these and a verdict says nothing specific.
filler: >-
  a, about, absolute/ly, actually, again, all, almost, always, am, an, and, any, anyone, anything, are, as, at, be, because, been,
  being, bit, both, by, can, certainly, complete/ly, could, definitely, did, do, does, done, entire/ly, even, ever, every, everyone,
  everything, extremely, far, feel/s, felt, find, for, found, from, get/s, got, had, has, have, here, highly, honestly, how, i, i'd, i'll,
  i'm, i've, in, incredibly, into, is, it, it's, its, itself, just, kind, life, like, little, long, lot/s, made, make/s, many, me, more, most,
  much, my, of, off, on, one/s, only, opinion, or, out, overall, piece, plain, pretty, probably, pure, quite, rather, real/ly, say,
  see/n, simply, so, some, something, still, such, super, that, that's, the, there, these, thing/s, think, this, thoroughly, thought,
  time/s, to, too, total/ly, true, truly, up, utter/ly, very, was, way, well, were, what, when, which, whole, will, with, would, you, you'll
