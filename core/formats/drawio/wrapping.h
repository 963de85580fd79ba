#pragma once

#include "core/base/limits.h"
#include "core/base/notes.h"
#include "core/encoding/xml.h"

namespace nearside::drawio {

/// Opens what draw.io packs: percent-encoded, deflated, then in base64. All that one file holds shares one limit.
class Unpacker {
public:
    /// `notes` are told of characters that had to be mended.
    explicit Unpacker(Notes& notes) : notes_(notes) {}

    /// The `mxfile`, `diagram` or `mxGraphModel` element in a file of any wrapping.
    [[nodiscard]] XmlNode unwrap(std::string_view bytes);
    /// The XML in `text`, whether that is packed, only percent-encoded, or plain.
    [[nodiscard]] XmlNode unpack(std::string_view text);

    /// Counts other text that the file makes out of less, and throws `Error` past the limit.
    void charge(std::size_t bytes);

private:
    XmlNode unwrapPng(std::string_view bytes);
    XmlNode unwrapHtml(std::string_view bytes);
    XmlNode unwrapSvg(const XmlNode& svg);
    std::string inflate(std::string_view base64);

    Notes& notes_;
    std::size_t room_ = limits::inflatedBytes;
};

[[nodiscard]] std::string packed(std::string_view xml);

/// The text with U+FFFD for each character that XML has no way to hold.
[[nodiscard]] std::string fitForXml(std::string_view text);

[[nodiscard]] std::string percentDecoded(std::string_view text);
[[nodiscard]] std::string percentEncoded(std::string_view text);

} // namespace nearside::drawio
