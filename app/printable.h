#pragma once

#include <ostream>
#include <string>

namespace nearside {

/// `text` with the characters that could steer a terminal spelled out as JSON would: "\u009b". Line breaks stay.
[[nodiscard]] std::string printable(std::string_view text);

/// `text` with its line breaks spelled out too, so that a file's name cannot forge a line.
[[nodiscard]] std::string onOneLine(std::string_view text);

/// While it lives, all that goes to the stream is made `printable`, whichever command wrote it.
class PrintableStream : private std::streambuf {
public:
    explicit PrintableStream(std::ostream& stream) : stream_(stream), destination_(stream.rdbuf(this)) {}
    PrintableStream(const PrintableStream&) = delete;
    PrintableStream& operator=(const PrintableStream&) = delete;
    ~PrintableStream() override { stream_.rdbuf(destination_); }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int overflow(int byte) override;
    int sync() override { return destination_->pubsync(); }

    std::ostream& stream_;
    std::streambuf* destination_;
};

} // namespace nearside
