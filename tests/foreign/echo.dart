// The Dart side of `Models` in generated.py. test_dart.py fills in PARTS and READERS.
// The classes here stand in for the little that the models use of other packages.
// @dart=2.18

library openapi.api;

import 'dart:convert';
import 'dart:io';

// PARTS

final readers = <String, Object? Function(dynamic)>{
  // READERS
};

class Response {
  late Map<String, String> headers;
  late List<int> bodyBytes;
  late String body;
}

class DateFormatter {
  String format(DateTime day) => day.toIso8601String().substring(0, 10);
}

class DeepEquality {
  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}

const _delimiters = <String, String>{};
final _dateFormatter = DateFormatter();
final _deepEquality = DeepEquality();

bool _isEpochMarker(String? pattern) => false;

String echo(String name, String json) {
  final dynamic model = readers[name]!(jsonDecode(json));
  final Object member = model is Event || model is Notice || model is StreamItem ? model.value : model;
  return jsonEncode({'class': '${member.runtimeType}', 'wrote': model});
}

void main() {
  for (String? line; (line = stdin.readLineSync()) != null;) {
    final space = line!.indexOf(' ');
    try {
      print(echo(line.substring(0, space), line.substring(space)));
    } catch (failure) {
      print(jsonEncode({'failure': '$failure'}));
    }
  }
}
