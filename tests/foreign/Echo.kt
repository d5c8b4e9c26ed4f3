// The Kotlin side of `Models` in generated.py.

import com.google.gson.JsonParser
import kotlin.reflect.KType
import kotlin.reflect.full.memberProperties
import ohhell.infrastructure.Serializer.gson
import ohhell.models.Event
import ohhell.models.Notice
import ohhell.models.StreamItem

/** Gson fills fields by reflection, so it would put a null where Kotlin's type allows none. */
fun checkNulls(value: Any?, type: KType?, place: String) {
    when {
        value == null -> check(type?.isMarkedNullable != false) { "$place cannot be null" }
        value is List<*> -> value.forEach { checkNulls(it, type?.arguments?.firstOrNull()?.type, place) }
        value::class.isData -> value::class.memberProperties.forEach {
            checkNulls(it.call(value), it.returnType, "$place.${it.name}")
        }
    }
}

fun echo(name: String, json: String): Map<String, Any?> {
    val model = gson.fromJson(json, Class.forName("ohhell.models.$name"))
    checkNulls(model, null, name)
    val member = when (model) {
        is Event -> model.value
        is Notice -> model.value
        is StreamItem -> model.value
        else -> model
    }
    return mapOf("class" to member::class.simpleName, "wrote" to JsonParser.parseString(gson.toJson(model)))
}

fun main() {
    for (line in generateSequence(::readlnOrNull)) {
        val (name, json) = line.split(" ", limit = 2)
        val answer = runCatching { echo(name, json) }.getOrElse { mapOf("failure" to "$it") }
        System.out.write((gson.toJson(answer) + "\n").toByteArray())
        System.out.flush()
    }
}
