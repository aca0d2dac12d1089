#pragma once

#include "spell/rules/evidence/corrections.h"

namespace spelld::spell {

/// A second chance for the slips that confusion_screen.h stops. The commonest words, such as `is`
/// and `it`, are so seldom slips that no pair of words outweighs the odds, but a whole sentence
/// can: "ensure that is has no input". Ask `mayBeConfused` first.
MaybeFinding findMisfit(const Cursor &cursor);

} // namespace spelld::spell
