// The keywords of the languages whose declarations are marked, by kind.
#pragma once

#include "spell/syntax/language_table.h"

namespace spelld::spell::keywords {

inline constexpr KeywordGroup kC[] = {
    {KeywordKind::General,
     "alignas alignof and asm break case catch co_await co_return co_yield const_cast "
     "continue decltype default delete do dynamic_cast else for goto if new not "
     "operator or reinterpret_cast requires return sizeof static_assert static_cast "
     "switch template throw try typeid using while xor"},
    {KeywordKind::Literal, "true false nullptr"},
    {KeywordKind::Self, "this"},
    {KeywordKind::BuiltinType,
     "auto bool char char8_t char16_t char32_t double float int long short signed "
     "unsigned void wchar_t"},
    {KeywordKind::Qualifier,
     "const consteval constexpr constinit explicit extern final friend inline "
     "mutable noexcept override private protected public register restrict "
     "static thread_local typedef virtual volatile"},
    {KeywordKind::Record, "class concept namespace struct typename union"},
    {KeywordKind::Enum, "enum"}};

inline constexpr KeywordGroup kJava[] = {
    {KeywordKind::General,
     "assert break case catch continue do else extends finally for if implements "
     "import instanceof new package return switch throw throws try while"},
    {KeywordKind::Literal, "true false null super"},
    {KeywordKind::Self, "this"},
    {KeywordKind::BuiltinType, "boolean byte char double float int long short var void"},
    {KeywordKind::Qualifier,
     "abstract default final native private protected public static strictfp "
     "synchronized transient volatile"},
    {KeywordKind::Record, "class interface"},
    {KeywordKind::Enum, "enum"}};

inline constexpr KeywordGroup kPython[] = {
    {KeywordKind::General,
     "and assert await break continue del elif else except finally from global if "
     "import in is nonlocal not or pass raise return try while with yield"},
    {KeywordKind::Literal, "True False None"},
    {KeywordKind::Self, "self cls"},
    {KeywordKind::Qualifier, "async"},
    {KeywordKind::Declaration, "as class"},
    {KeywordKind::Function, "def"},
    {KeywordKind::Binding, "for lambda"}};

inline constexpr KeywordGroup kRust[] = {
    {KeywordKind::General,
     "as await break continue dyn else if impl in loop match move return use where "
     "while"},
    {KeywordKind::Literal, "true false crate super Self"},
    {KeywordKind::Self, "self"},
    {KeywordKind::Qualifier, "async extern mut pub ref unsafe"},
    {KeywordKind::Declaration, "const macro_rules mod static trait type"},
    {KeywordKind::Function, "fn"},
    {KeywordKind::Binding, "for let"},
    {KeywordKind::Record, "struct"},
    {KeywordKind::Enum, "enum"}};

inline constexpr KeywordGroup kGo[] = {
    {KeywordKind::General,
     "break case chan continue default defer else fallthrough for go goto if import "
     "map range return select switch"},
    {KeywordKind::Literal, "true false nil"},
    {KeywordKind::Declaration, "const package type var"},
    {KeywordKind::Function, "func"},
    {KeywordKind::Record, "interface struct"}};

inline constexpr KeywordGroup kJavaScript[] = {
    {KeywordKind::General,
     "as await break case continue default delete do else extends finally for if "
     "implements import in instanceof keyof new of return switch throw try typeof "
     "while yield"},
    {KeywordKind::Literal, "true false null undefined super void"},
    {KeywordKind::Self, "this"},
    {KeywordKind::Qualifier,
     "abstract async declare export private protected public readonly static"},
    {KeywordKind::Function, "catch function"},
    {KeywordKind::Binding, "const let var"},
    {KeywordKind::Record, "class interface"},
    {KeywordKind::Enum, "enum"}};

} // namespace spelld::spell::keywords
