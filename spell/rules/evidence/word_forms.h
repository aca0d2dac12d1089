// Mistakes in the form of a word that one small word nearby gives away. Each function takes that
// small word, and returns a finding at the word that disagrees with it.
#pragma once

#include "spell/rules/evidence/corrections.h"

namespace spelld::spell {

/// `will returns`, `did not called`, `need to added the`.
MaybeFinding findInflectedInfinitive(const TaggedCursor &word);

/// `it depend`, `these options allows`, `a class that use the`.
MaybeFinding findVerbAgainstSubject(const TaggedCursor &word);

/// `each handlers`, `two file are`, `the number of thread in`.
MaybeFinding findNounAgainstDeterminer(const TaggedCursor &word);

/// Whether an infinitive follows this `to`, by the word before it: `want to`, but not `points to`.
bool startsInfinitive(const TaggedCursor &to);

/// Whether a modal such as `should` has its subject before it, and so must have a bare verb next.
bool needsBareVerb(const TaggedCursor &modal);

} // namespace spelld::spell
