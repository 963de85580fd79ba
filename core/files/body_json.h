#pragma once

#include "core/document/element.h"
#include "core/geometry/json.h"

namespace nearside {

class JsonValue;
class JsonWriter;
class PictureReader;

// Each kind of element has a reader and a writer for the fields that are its own. A reader's `read` returns false for
// a field that it does not know, and its `finish` fails at `element` if something is missing.

class FrameReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] Frame finish(const JsonValue& element) const;

private:
    std::array<std::optional<double>, 4> box_;
    Frame frame_;
};

class LineReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] LineBody finish(const JsonValue& element);

private:
    /// Keeps the end's glue and unknown keys, and returns its point.
    Point readEnd(int index, JsonValue& json);

    LineBody line_;
    EndsReader ends_;
};

class ShapeReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] ShapeBody finish(const JsonValue& element);

private:
    FrameReader frame_;
    ShapeBody shape_;
};

class PathReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] PathBody finish(const JsonValue& element);

private:
    PathBody path_;
};

class ImageReader {
public:
    explicit ImageReader(PictureReader& pictures) : pictures_(pictures) {}

    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] ImageBody finish(const JsonValue& element);

private:
    PictureReader& pictures_;
    FrameReader frame_;
    Shared<Picture> picture_;
};

void writeFields(JsonWriter& writer, const Frame& frame);
/// With `endsAsPairs`, a free end is written as `[x,y]`.
void writeFields(JsonWriter& writer, const LineBody& line, bool endsAsPairs);
void writeFields(JsonWriter& writer, const ShapeBody& shape);
void writeFields(JsonWriter& writer, const PathBody& path);
/// With a `pictureName`, that stands in place of the picture's data.
void writeFields(JsonWriter& writer, const ImageBody& image, std::string_view pictureName);

} // namespace nearside
