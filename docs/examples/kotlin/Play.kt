// Plays a short game against two bots. The argument is the server's address.

import java.io.IOException
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpRequest.BodyPublishers
import java.net.http.HttpResponse.BodyHandlers
import java.util.UUID
import ohhell.infrastructure.Serializer.gson
import ohhell.models.*

class Api(private val server: String, private val token: String? = null) {
    private val http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

    inline fun <reified T> get(path: String): T = gson.fromJson(send(path, null), T::class.java)

    inline fun <reified T> post(path: String, body: Any): T =
        gson.fromJson(send(path, body), T::class.java)

    /** Sends a request until it is answered. A refusal throws. */
    fun send(path: String, body: Any?): String {
        val request = requestTo(path)
        if (body != null) {
            request.POST(BodyPublishers.ofString(gson.toJson(body)))
            request.header("Content-Type", "application/json")
            request.header("Idempotency-Key", UUID.randomUUID().toString())
        }
        repeat(10) {
            try {
                val answer = http.send(request.build(), BodyHandlers.ofString())
                if (answer.statusCode() < 300) return answer.body()
                waitOrThrow(answer.statusCode(), answer.body())
            } catch (broken: IOException) {
                pause()
            }
        }
        error("$server does not answer.")
    }

    /** A game's events after the view's last, each once, until the game is over. */
    fun follow(game: GameView): Sequence<Event> = sequence {
        var after = game.lastEvent
        while (true) {
            try {
                val request = requestTo("games/${game.id}/stream/?after=$after").build()
                val answer = http.send(request, BodyHandlers.ofInputStream())
                if (answer.statusCode() == 204) break
                answer.body().bufferedReader().use { body ->
                    if (answer.statusCode() != 200) waitOrThrow(answer.statusCode(), body.readText())
                    for (line in body.lineSequence().filter { it.startsWith("data:") }) {
                        val json = line.removePrefix("data:")
                        // NewerEvent has just the fields that all events share.
                        after = gson.fromJson(json, NewerEvent::class.java).seq
                        yield(gson.fromJson(json, Event::class.java))
                    }
                }
            } catch (broken: IOException) {
                pause()
            }
        }
    }

    private fun requestTo(path: String): HttpRequest.Builder {
        val request = HttpRequest.newBuilder(URI("$server/api/v1/$path"))
        return if (token == null) request else request.header("Authorization", "Bearer $token")
    }

    /** Goes by the status, which also works for the error codes of a later version. */
    private fun waitOrThrow(status: Int, body: String) {
        // A 5xx may come from a proxy, whose answer is not JSON.
        if (status < 500) {
            val errors = gson.fromJson(body, ErrorAnswer::class.java).errors
            val reason = errors.joinToString("\n") { "${it.code}: ${it.detail}" }
            check(status == 429) { reason }
            println("Waiting after $reason")
        }
        pause()
    }

    private fun pause() = Thread.sleep(1000)
}

fun main(arguments: Array<String>) {
    val server = arguments.firstOrNull() ?: "http://127.0.0.1:8000"
    val api = Api(server, Api(server).post<Login>("auth/guest/", NewGuest(name = "Ana")).token)
    val rules = RuleOptions(sequence = SequenceChoice.up_down, maxCards = 3)
    val bots = listOf(BotLevelChoice.easy, BotLevelChoice.normal)
    val game = api.post<GameView>("games/", NewGame(seats = 3, rules = rules, bots = bots))

    /** Makes the first legal move. Both lists are empty unless it is our turn. */
    fun play(moveNumber: Int, bids: List<Int>, cards: List<String>) {
        if (bids.isEmpty() && cards.isEmpty()) return
        val move = Move(moveNumber, bid = bids.firstOrNull(), card = cards.firstOrNull())
        api.post<GameView>("games/${game.id}/moves/", move)
    }

    fun name(seat: Int) = game.seats[seat].name

    game.me?.let { play(game.moveNumber, it.legalBids, it.legalCards) }
    for ((event) in api.follow(game)) {
        when (event) {
            is TurnStarted -> play(event.moveNumber, event.legalBids, event.legalCards)
            is RoundStarted -> println("Trump is ${event.trump}, and you hold ${event.hand}")
            is BidMade -> println("${name(event.seat)} bids ${event.bid}")
            is TrickWon -> println("${name(event.winner)} takes ${event.cards.map { it.card }}")
            is RoundFinished -> println("Round ${event.round}: ${event.totals}")
            is GameCancelled -> error("The game was cancelled: ${event.reason}")
            is NewerEvent -> println("Skipping an event of type ${event.type}")
        }
    }

    val scorecard = api.get<Scorecard>("games/${game.id}/scorecard/")
    for (seat in game.seats.indices) {
        println("${name(seat)}: place ${scorecard.places[seat]} with ${scorecard.totals[seat]}")
    }
}
