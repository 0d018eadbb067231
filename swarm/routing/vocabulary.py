"""The kinds of word that the rules tell apart, in lower case."""

from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("the a an that this those these our all whole entire both some any each every")
POSSESSIVES = _words("my your his her their its")
PREPOSITIONS = _words("""
on onto in into to for with at of from about by over off up down out as than like without through
around across before after until since under between against along towards via per
""")
SUBJECTS = _words(
    "i we you he she they who nobody someone somebody anyone anybody everyone everybody"
)
AUXILIARIES = _words("""
is are am was were be been being has have had do does did will would can could should shall may
might must
""")
# They may stand before a request without being its subject.
OPENERS = _words("""
ok okay so well now right alright oh hey hi hello yo yeah yes yep sure max also anyway actually
please cool great good fine nice perfect awesome next first quick finally lastly meanwhile but wait
sorry no nope thanks instead otherwise listen look btw plus cheers ugh wow brilliant
""")
FUNCTION_WORDS = (DETERMINERS | POSSESSIVES | PREPOSITIONS | SUBJECTS | AUXILIARIES) | _words("""
and or but so because if when while whether then not no never it them me us him there here what why
how where which whoever whatever now today tonight tomorrow yesterday please max thanks thank too
also again yet still already anymore more another extra lets ok okay yeah yes oh hey actually sorry
wait away back home very much many things everything something anything nothing ever always asap
having right well once though either own other else new instead anyway altogether alright
immediately
""")

# Nouns that can only mean our agents, and those that may as well mean people.
AGENTS = _words("agent agents bot bots claude claudes swarm swarms subagents robots minions ais")
WORKERS = AGENTS | _words("""
people person folks guys dev devs developer developers engineer engineers worker workers helper
helpers coder coders hands body bodies heads instance instances sessions reviewer reviewers tester
testers teammates members brains eyes
""")
TEAMS = _words("team teams crew crews room rooms squad group gang pod swarm swarms channel lot")
# Say little about which piece of work is meant.
VAGUE = _words("""
thing stuff work effort project task job business situation front side piece one ones bit trouble
""")

WORK_VERBS = _words("""
fix build write implement add create make refactor rewrite migrate port upgrade update investigate
debug look figure find dig track hunt chase sort clean tidy audit review test document translate
localise localize optimise optimize speed improve redesign rework convert replace remove delete
rename move split set wire hook integrate prototype draft tackle handle work take patch repair
profile benchmark research explore triage bump go get start try do cover check run finish ship
automate harden rip swap scaffold generate reproduce bisect backfill polish trim reduce cut knock
deal see help have diagnose resolve address overhaul modernise modernize develop design simplify
""")
# What one tells a team that is already at work.
INSTRUCTION_VERBS = WORK_VERBS | _words("""
use skip keep stop hold leave focus avoid ignore remember note rebase merge push pull commit stick
prioritise prioritize drop switch put include forget revert target open follow be stay pause wait
hurry send post let tell give change carry concentrate turn kill close shut wrap scrap
""")
# Their presence shows that the words so far already make a clause.
FINITE_VERBS = (AUXILIARIES - {"be", "been", "being"}) | _words("""
keeps needs looks seems feels takes fails breaks crashes leaks wants works sucks times throws shows
returns hangs broke went got came says said think need want hate keep look seem take fail shipped
landed merged finished changed died crashed failed loads drops gets makes sounds complained
""")

SOFTWARE = _words("""
bug test build ci pipeline deploy deployment release api endpoint backend frontend server database
db schema query index migration upgrade refactor rewrite redesign cleanup feature flag page screen
form button modal menu navbar sidebar header footer layout theme mode css style ui ux component
widget chart dashboard report export import upload download csv pdf json xml yaml login signup auth
authentication oauth sso password session token permission checkout payment billing invoice cart
pricing subscription stripe search filter pagination cache caching performance perf latency memory
leak crash error exception timeout regression flaky lint linter type typescript javascript python
rust react node django rails postgres sql redis docker kubernetes terraform graphql webhook
notification email template translation localisation localization i18n accessibility a11y security
vulnerability audit dependency library package sdk cli script code codebase repo branch docs
documentation readme changelog onboarding settings profile admin analytics logging log metric
monitoring alerting sync offline mobile ios android app website site homepage landing blog seo image
thumbnail editor parser compiler queue cron rate limiter limit retry coverage bundle config
integration plugin service module function validation warning typo link route routing redirect
animation font icon tooltip dropdown toggle safari firefox chrome browser websocket scraper crawler
autocomplete importer exporter uploader backup infra infrastructure proxy gateway monorepo e2e
benchmark prototype feed inbox timezone date picker wizard flow 2fa captcha gdpr cookie banner
signon installer screenshot lighthouse outage emoji markdown tablet responsive toolbar scroll
scrolling spinner loading rendering video player map comment upvote username shipping discount
coupon inventory catalog catalogue tax currency wishlist vue angular java kotlin swift php ruby
tailwind webpack vite eslint jest pytest cypress playwright mysql mongo kafka elasticsearch lambda
cdn dns ssl cert certificate sentry telemetry tracing deprecation deadlock 404 500 navigation
sortable extension avatar newsletter scheduler worker job heroku aws slack refund receipt sitemap
rss storage encryption recommendation ranking port fix patch hotfix backlog stylesheet favicon html
duplicate refactoring localstorage keybinding shortcut breadcrumb carousel slider checkbox textbox
textarea placeholder popover lightbox gallery viewer renderer serializer middleware microservice
backfill etl ingestion dataset fixture mock linting formatter formatting transpiler bundler runtime
framework kernel driver firmware daemon socket http https grpc protobuf cors csrf xss jwt saml ldap
mfa otp ratelimit throttling sharding replica replication failover rollback rollout canary uptime
healthcheck observability instrumentation profiler profiling stacktrace traceback segfault
bottleneck optimisation optimization compression minification prefetch hydration ssr pwa webapp
webview ipad iphone desktop linux macos ubuntu helm nginx jenkins npm yarn pip cargo gradle maven
dockerfile makefile golang svelte nextjs flutter laravel flask fastapi sqlite mongodb dynamodb
bigquery s3 azure gcp firebase paypal twilio shopify salesforce hubspot zendesk chatbot algorithm
heuristic regex unicode encoding locale rtl typeahead sorting indexing indexer tagging moderation
spam referral loyalty paywall voucher promo upsell leaderboard timeline notifier digest unsubscribe
attachment permalink slug subdomain hosting provisioning tenant tenancy rbac signin logout lockout
impersonation changeset codegen boilerplate scaffolding deprecated legacy todo typing typecheck
snapshot debt usability viewport breakpoint overflow alignment contrast palette typography mockup
wireframe disk cpu keyboard checker spellcheck
""")
# Nobody would set a coding agent on these.
PRIVATE_LIFE = _words("""
coffee tea lunch dinner breakfast pizza snack sandwich beer drink food cake biscuit donut milk water
sugar restaurant kitchen fridge dishwasher kettle microwave door blind curtain heating thermostat
aircon fan chair sofa plant printer whiteboard marker parking car bus train taxi uber flight hotel
airport traffic weather rain weekend holiday vacation trip party birthday wedding kid baby son
daughter wife husband partner mum mom dad family dog cat puppy doctor dentist gym house apartment
flat renovation garden movie film game football soccer match music song
""")
EVERYDAY = PRIVATE_LIFE | _words("""
window light book table meeting standup retro agenda call zoom mic microphone camera laptop phone
headphone battery charger slide deck presentation interview candidate hire hiring recruiter intern
offsite conference booth budget payroll expense salary contract lease landlord insurance travel
estate reception lobby elevator lift bathroom toilet minute hour recording invite calendar wifi
volume guest visitor delivery parcel diet marathon wine bottle box chat discussion conversation
debate panel rota desk projector quiz raffle charity fundraiser hackathon picnic barbecue bbq
karaoke league tournament catering cleaner plumber electrician furniture stationery badge mug pen
umbrella survey workshop training seminar keynote webinar podcast brochure poster leaflet
""")
# Teams of people.
DEPARTMENTS = _words("""
sales marketing legal hr finance design product support leadership management exec executive ops it
facilities recruiting accounting accounts client customer board comms growth qa platform catering
cleaning london remote other rest boss manager
""")
# Things that are opened and closed, but are not rooms.
ARTEFACTS = _words("""
tab ticket issue pr request branch window file popup modal dialog terminal browser thread poll deal
account preview demo doc document screenshot video server sprint alert incident
""")
PAGES = _words("""
site website webpage page homepage dashboard docs documentation readme changelog repo repository
staging production prod preview app storybook wiki blog portal console issue issues ticket pr prs
request github gitlab jira linear grafana sentry datadog figma notion vercel netlify youtube google
wikipedia tracker roadmap url link localhost frontend results logs metrics analytics swagger
reference panel demo kanban server
""")
CLIS = {
    "claude": "claude-code",
    "claudes": "claude-code",
    "codex": "codex",
    "gemini": "gemini",
    "opencode": "opencode",
    "copilot": "copilot",
}

# Each word on the right means the one on the left, when rooms are told apart.
SYNONYMS = {
    other: word
    for word, others in {
        "bug": "problem issue error glitch defect failure fix trouble",
        "login": "signin logon auth authentication",
        "signup": "registration register",
        "mode": "theme",
        "dark": "night",
        "docs": "doc documentation",
        "database": "db",
        "performance": "perf speed slow slowness latency",
        "translation": "translate localisation localization i18n",
        "accessibility": "a11y",
        "test": "spec",
        "payment": "billing",
        "upgrade": "bump",
        "migration": "migrate",
        "website": "site",
        "dependency": "dep",
    }.items()
    for other in others.split()
}
# Too common in rooms' names to pick one out alone.
COMMON_IN_NAMES = _words("bug mode page feature flow support")
COMPOUNDS = {
    ("sign", "in"): "signin",
    ("log", "in"): "login",
    ("sign", "on"): "signon",
    ("sign", "up"): "signup",
    ("web", "site"): "website",
    ("home", "page"): "homepage",
    ("front", "end"): "frontend",
    ("back", "end"): "backend",
    ("data", "base"): "database",
    ("dash", "board"): "dashboard",
    ("local", "host"): "localhost",
    ("on", "boarding"): "onboarding",
    ("git", "hub"): "github",
    ("open", "code"): "opencode",
    ("co", "pilot"): "copilot",
    ("claude", "code"): "claude",
    ("third", "party"): "thirdparty",
    ("e", "mail"): "email",
    ("any", "more"): "anymore",
    ("no", "one"): "nobody",
    ("all", "right"): "alright",
    ("heads", "up"): "headsup",
    ("pull", "request"): "pr",
    ("pull", "requests"): "prs",
}


def any_of(words: Iterable[str]) -> str:
    """A pattern for one of them."""
    return f"({'|'.join(sorted(words))}) "


def stem(word: str) -> str:
    """Enough to make "tests", "testing" and "test" one word."""
    for ending, instead in (
        ("ies", "y"),
        ("ing", ""),
        ("es", ""),
        ("s", ""),
        ("ed", ""),
        ("e", ""),
    ):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            return word.removesuffix(ending) + instead
    return word


def is_one_of(word: str, kind: frozenset[str]) -> bool:
    """Also in the plural."""
    singulars = (word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y")
    return word in kind or any(singular in kind for singular in singulars)
