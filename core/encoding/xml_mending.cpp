#include "core/encoding/xml_mending.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nearside {
namespace {

bool xmlAllows(std::uint32_t code)
{
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xd800) ||
           (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
}

/// A stretch of text that XML forbids, and what takes its place.
struct XmlPatch {
    std::size_t size = 0;
    std::string_view replacement = "\uFFFD";
};

/// For text that starts with `&`.
XmlPatch patchForReference(std::string_view text)
{
    constexpr auto known = std::to_array<std::string_view>({"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"});
    if (std::ranges::any_of(known, [&](std::string_view entity) { return text.starts_with(entity); }))
        return {};
    if (text.starts_with("&#")) {
        const bool hex = text.starts_with("&#x");
        const char* const last = text.data() + text.size();
        std::uint32_t code = 0;
        const auto [end, error] = std::from_chars(text.data() + (hex ? 3 : 2), last, code, hex ? 16 : 10);
        if (error == std::errc{} && end != last && *end == ';')
            return {xmlAllows(code) ? 0 : static_cast<std::size_t>(end + 1 - text.data())};
    }
    return {1, "&amp;"};
}

XmlPatch patchForStartOf(std::string_view text, bool inCdata)
{
    if (text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf"))
        return {3};
    if (!xmlAllows(static_cast<unsigned char>(text.front())))
        return {1};
    return text.starts_with('&') && !inCdata ? patchForReference(text) : XmlPatch{};
}

std::string mendedXml(std::string_view text, Notes& notes)
{
    std::string result;
    std::size_t line = 1;
    bool inCdata = false;
    while (!text.empty()) {
        inCdata = inCdata ? !text.starts_with("]]>") : text.starts_with("<![CDATA[");
        line += text.starts_with('\n') ? 1 : 0;
        const XmlPatch patch = patchForStartOf(text, inCdata);
        if (patch.size > 0)
            notes.add("Broken characters and escapes in texts, mended", "line " + std::to_string(line));
        result += patch.size > 0 ? patch.replacement : text.substr(0, 1);
        text.remove_prefix(std::max<std::size_t>(patch.size, 1));
    }
    return result;
}

} // namespace

XmlNode parseMendedXml(std::string_view bytes, Notes& notes)
{
    try {
        return parseXml(bytes);
    } catch (const Error&) {
        // Zero bytes mean UTF-16, or a stretch of the file that is lost.
        if (bytes.find('\0') != std::string_view::npos)
            throw;
        const std::string mended = mendedXml(bytes, notes);
        if (mended == bytes)
            throw;
        return parseXml(mended);
    }
}

} // namespace nearside
