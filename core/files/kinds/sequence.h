#pragma once

#include "core/files/kinds/parts.h"

namespace nearside {

class SequenceReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] SequenceBody finish(const JsonValue& element);

private:
    void readNextParticipant(JsonValue json);
    void readNextStep(JsonValue json);
    void readNextBox(JsonValue json);
    void checkSteps() const;
    void checkBoxes(const JsonValue& element) const;

    CompoundFrameReader place_;
    SequenceBody sequence_;
    std::vector<JsonValue> stepsRead_; ///< To say where one is at fault, which only the whole sequence shows.
};

void writeFields(JsonWriter& writer, const SequenceBody& sequence, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const SequenceBody& sequence);

} // namespace nearside
