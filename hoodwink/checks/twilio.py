"""The Twilio account, its number, and the address that Twilio must call."""

from collections.abc import Iterator

import phonenumbers
from twilio.base.exceptions import TwilioException, TwilioRestException

from handlers.sms.texts import country_of
from handlers.sms.webhooks import TEXT_PATH
from hoodwink.checks.findings import Finding, fail, ok, skip, warn
from hoodwink.clients import sms_countries, twilio_client
from hoodwink.playground.loopback import is_loopback
from hoodwink.settings import Settings


def check_twilio(settings: Settings) -> Iterator[Finding]:
    if not settings.has_sms:
        yield skip("twilio", "the TWILIO_ settings are not set, so SMS is off")
        return
    for check in (_account, _number, _countries, _address):
        yield check(settings)


def _account(settings: Settings) -> Finding:
    try:
        account = twilio_client(settings).api.v2010.accounts(settings.twilio_account_sid).fetch()
    except TwilioRestException as error:
        problem = f"Twilio answered {error.status}, code {error.code}"
        if error.status in (401, 403, 404):
            cure = "copy TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN again from its console"
            return fail("twilio", problem, cure)
        return fail("twilio", problem, "try again in a minute")
    except (TwilioException, OSError, ValueError):
        problem = f"cannot reach Twilio at {settings.twilio_api_url}"
        return fail("twilio", problem, "check the network and TWILIO_API_URL")
    if account.status != "active":
        return fail("twilio", f"the account is {account.status}", "reactivate it in Twilio's console")
    if account.type == "Trial":
        return warn("twilio", "a trial account texts only verified numbers", "upgrade it in Twilio's console")
    return ok("twilio", "the account is active")


def _number(settings: Settings) -> Finding:
    number = settings.twilio_from_number
    if not country_of(number) or not phonenumbers.is_possible_number(phonenumbers.parse(number)):
        cure = "copy it from Twilio's console, with its country code"
        return fail("sms number", "TWILIO_FROM_NUMBER cannot be a phone number", cure)
    return ok("sms number", f"well formed, in {country_of(number)}")


def _countries(settings: Settings) -> Finding:
    countries, cure = sms_countries(settings), "set HOODWINK_SMS_COUNTRIES to ISO codes, such as US,GB"
    if unknown := sorted(countries - phonenumbers.SUPPORTED_REGIONS):
        return fail("sms countries", f"no phone is in {', '.join(unknown) or 'an unknown country'}", cure)
    return ok("sms countries", f"texts are taken from {', '.join(sorted(countries))}")


def _address(settings: Settings) -> Finding:
    url, cure = (
        settings.hoodwink_public_url + TEXT_PATH,
        "set HOODWINK_PUBLIC_URL to a public https:// address",
    )
    if is_loopback(url) and not is_loopback(settings.twilio_api_url):
        return fail("sms webhook", f"Twilio cannot reach {url}", cure)
    if not url.startswith("https://") and not is_loopback(url):
        return warn("sms webhook", f"texts would travel to {url} unencrypted", cure)
    return ok("sms webhook", f"in Twilio's console, the number should POST to {url}#rc=3&rp=all")
