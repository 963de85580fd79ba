#pragma once

#include "core/base/notes.h"
#include "core/document/kinds/table.h"

// Between a line in the body of a class and a row of its table.
namespace nearside::mermaid {

/// A name or a type, as it is shown: `List~int~` is `List<int>`. It has no formatting.
[[nodiscard]] Label readGeneric(std::string_view text, Notes& notes);
/// The reverse, with `reserved` as for `writeLabel`.
[[nodiscard]] std::string writeGeneric(std::string_view text, const std::string& reserved);

[[nodiscard]] bool isMethod(std::string_view member);

/// A static member is underlined, an abstract one is in italics, and a method's type follows a colon.
[[nodiscard]] Label readMember(std::string_view written, Notes& notes);
/// Unless it `mayBeMethod`, its brackets do not make it one.
[[nodiscard]] std::string writeMember(const Label& row, bool mayBeMethod);

/// What the text has said of a class so far.
struct ClassDraft {
    std::optional<Label> title;
    std::string_view generic;
    std::vector<std::string_view> annotations;
    std::vector<Label> attributes;
    std::vector<Label> methods;
    std::size_t lollipops = 0;
};

[[nodiscard]] TableBody tableOfClass(ClassDraft draft, const Id& name, Notes& notes);

} // namespace nearside::mermaid
