"""Why a scene did not reach Discord. None of these may quote the webhook's address."""

from cabestan.text.language import N_

MESSAGES = {
    "not_a_webhook": N_(
        "That is not the address of a Discord webhook. Copy it from the channel's settings: it "
        "begins with https://discord.com/api/webhooks/."
    ),
    "webhook_gone": N_("Discord no longer knows this webhook, so posting has stopped. Give a new address."),
    "discord_refused": N_("Discord did not take the last scene (status {status}). You can copy it by hand."),
    "discord_unreachable": N_(
        "Discord could not be reached, so the last scene was not posted. You can copy it by hand."
    ),
}
