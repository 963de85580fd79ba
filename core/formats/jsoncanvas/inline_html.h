#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

namespace nearside::jsoncanvas {

/// What a tag does where it stands, besides formatting what follows.
enum class TagEffect {
    None,
    Text, ///< It is none of HTML's, but text in angle brackets, such as `List<T>`.
    LineBreak,
    Block, ///< What follows starts a line, unless it does so anyway.
};

/// The HTML tags that are open at some place in a Markdown text.
class InlineHtml {
public:
    TagEffect take(std::string_view tag, Notes& notes);

    [[nodiscard]] TextFormat appliedTo(TextFormat format) const;
    /// True within a tag that keeps its text from showing.
    [[nodiscard]] bool hides() const;

private:
    struct OpenTag {
        std::string name;
        void (*apply)(TextFormat& format) = nullptr;
        bool hides = false;
    };
    std::vector<OpenTag> open_;
};

void setLinkLook(TextFormat& format);

/// What an entity such as `&eacute;` or `&#233;` stands for. One that HTML lacks stands for itself.
[[nodiscard]] std::string characterOf(std::string_view entity);

} // namespace nearside::jsoncanvas
