"""Common English words and verb patterns. None of them belongs to one kind of item."""

from generator.text.words import word_set

ARTICLES = word_set("a an the")
FUNCTION_WORDS = ARTICLES | word_set(
    """i me my mine we us our you your yours he him his she her it its they them their this that these those
    's I'm I've I'd I'll you're you've you'll you'd we're we've they're don't didn't doesn't isn't wasn't
    can't won't haven't am is are was were be been being do does did done have has had will would can could
    should shall may might must and or but so if as than then because though although while since not no nor
    yes of in on at to for from with without by about into onto over under up down out off back away through
    after before again here there now when where why how what which who all any some each every both other
    another more most much many few such very too also just only even still already ever never always yet one
    ones something anything nothing everything someone anyone everyone get got go going let like maybe perhaps
    really"""
)
INTERJECTIONS = word_set(
    """oh ah aw ooh hm hmm um uh er wow hey hi hello greetings yeah yep yup nope nah ok okay well sure right
    alright thanks thank please sorry bye goodbye cheers haha lol omg honestly actually personally anyway
    definitely absolutely totally probably plus besides however otherwise unfortunately"""
)
EVERYDAY_NAMES = word_set(
    """Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Fridays Saturdays Sundays January
    February March April May June July August September October November December Christmas Xmas Easter
    Halloween Thanksgiving Diwali Eid Hanukkah Valentine English British American French Italian Spanish
    German Japanese Chinese Korean Indian Mexican Irish Scottish European Asian African Mom Mum Dad Grandma
    God TV"""
)
"""Capitalised in ordinary talk, so that a capital does not make them a title."""

TRY = (
    r"(?:re-?)?(?:watch|see|read|try|wear|visit|hear|play|taste|use|buy|order|drink|eat|brew|stream|rent|book"
    r"|listen to|check out|pick up|go to)"
)
TRIED = (
    r"(?:re-?)?(?:watched|seen|saw|read|tried|worn|wore|visited|played|tasted|used|bought|ordered|owned|drunk"
    r"|drank|eaten|ate|brewed|streamed|rented|finished|caught|listened to|been to|been there|went to"
    r"|went there)"
)
TRYING = (
    r"(?:re-?)?(?:watching|seeing|reading|trying|wearing|visiting|playing|tasting|using|buying|ordering"
    r"|drinking|eating|listening to|checking out)"
)
TITLE = r"(?:ITEM\d+|OTHER)"
"""What stands in a masked sentence for a planned item, or for any other catalogue title."""
IT = r"(?:it|ITEM\d+|(?:this|that)(?: one)?)"
CHAT_WORDS = word_set(
    """like love enjoy prefer fan favorite favourite hate care into good great nice awesome amazing cool
    fine perfect best better really pretty definitely actually honestly honest basically big lot lots
    bit think thought feel know sure sound sounds seem seems check look looking find want need hope
    hoping help glad happy try tried give shot chance go going get got take pick choice choose see saw
    seen watch watched kind type sort recommend recommendation suggest suggestion idea option interested
    interesting mood mind tell say said thank thanks problem worries welcome sorry today day else
    another something anything much well still already yet while ago recently right work pass skip hear
    heard stuff thing things time enjoyed enjoying myself course lookout moment story"""
)
"""Words that carry no topic in a talk about what to choose, so that one may stand for another."""
