#pragma once

#include "core/document/kinds/sequence.h"

// The arrows and the frames of Mermaid's sequence diagrams. Where several rows mean the same, the first is written.
namespace nearside::mermaid {

struct MessageArrow {
    enum class Barb : std::uint8_t { Whole, Half, HalfAtSender };

    std::string_view text;
    StepKind kind;
    MessageHead head = MessageHead::Usual;
    Barb barb = Barb::Whole;
};

/// Each comes before any that it starts with.
inline constexpr auto messageArrows = [] {
    using enum StepKind;
    using enum MessageArrow::Barb;
    constexpr MessageHead usual = MessageHead::Usual;
    return std::to_array<MessageArrow>({
        {"->>", Call},
        {"-->>", Reply},
        {"-)", Async},
        {"--)", Reply, MessageHead::Open},
        {"->", Call, MessageHead::None},
        {"-->", Reply, MessageHead::None},
        {"-x", Call, MessageHead::Cross},
        {"--x", Reply, MessageHead::Cross},
        {"-X", Call, MessageHead::Cross},
        {"--X", Reply, MessageHead::Cross},
        {"<<->>", Call, MessageHead::Both},
        {"<<-->>", Reply, MessageHead::Both},
        {R"(-|\)", Call, usual, Half},
        {"-|/", Call, usual, Half},
        {R"(-\\)", Async, usual, Half},
        {"-//", Async, usual, Half},
        {R"(--|\)", Reply, usual, Half},
        {"--|/", Reply, usual, Half},
        {R"(--\\)", Reply, usual, Half},
        {"--//", Reply, usual, Half},
        {"/|--", Reply, usual, HalfAtSender},
        {R"(\|--)", Reply, usual, HalfAtSender},
        {"//--", Reply, usual, HalfAtSender},
        {R"(\\--)", Reply, usual, HalfAtSender},
        {"/|-", Call, usual, HalfAtSender},
        {R"(\|-)", Call, usual, HalfAtSender},
        {"//-", Async, usual, HalfAtSender},
        {R"(\\-)", Async, usual, HalfAtSender},
    });
}();

struct FrameWords {
    std::string_view opening;
    StepKind kind;
    std::string_view section; ///< Empty if it can have only one.
};

inline constexpr auto frameWords = std::to_array<FrameWords>({
    {"alt", StepKind::Alt, "else"},
    {"opt", StepKind::Opt},
    {"loop", StepKind::Loop},
    {"par", StepKind::Par, "and"},
    {"par_over", StepKind::Par, "and"},
    {"critical", StepKind::Critical, "option"},
    {"break", StepKind::Break},
    {"rect", StepKind::Shade},
});

/// By `NoteSide`.
inline constexpr auto noteSideWords = std::to_array<std::string_view>({"over", "left of", "right of"});

/// The length of what `text` starts with to say whether it wraps, or 0.
[[nodiscard]] constexpr std::size_t wrapPrefixLength(std::string_view text)
{
    for (const std::string_view prefix : {"wrap:", "nowrap:", ":wrap:", ":nowrap:"})
        if (text.starts_with(prefix))
            return prefix.size();
    return 0;
}

} // namespace nearside::mermaid
