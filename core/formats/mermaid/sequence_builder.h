#pragma once

#include "core/formats/mermaid/scanner.h"

#include <unordered_map>

namespace nearside::mermaid {

/// Makes a sequence of what its statements say, and refuses what Mermaid refuses though it is well spelled. Names and
/// statements are views of the scanner's text, and participants are given by their indices.
class SequenceBuilder {
public:
    SequenceBuilder(const Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    /// Adds the participant if the name is new.
    std::size_t mention(std::string_view name);
    /// It goes into the box that is open. With `isCreated`, the next message starts its lifeline.
    Participant& declare(std::string_view name, std::string_view statement, bool isCreated);
    /// By the next message.
    void destroy(std::string_view name) { doomed_.push_back(name); }

    void openBox(ParticipantBox box, std::string_view statement);
    void closeBox();

    void addStep(SequenceStep step, std::string_view statement);
    /// Its `from` and `to` are names that were mentioned.
    void addMessage(SequenceStep message, std::string_view statement);
    /// These become part of the message just before, if they can.
    void activate(std::string_view name, std::string_view statement);
    void deactivate(std::string_view name, std::string_view statement);

    [[nodiscard]] Graph finish(bool isNumbered);

private:
    [[noreturn]] void failAt(std::string_view place, std::string_view cause) const;
    [[nodiscard]] SequenceStep* lastMessage();

    const Scanner& in_;
    Notes& notes_;
    SequenceBody sequence_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    std::vector<std::size_t> activations_; ///< How many each participant has open.
    std::vector<TextRange> participantRanges_;
    std::vector<TextRange> stepRanges_;
    std::unordered_map<Id, TextRange> boxRanges_;
    Id openBox_;
    std::string_view unborn_;
    std::vector<std::string_view> doomed_;
};

} // namespace nearside::mermaid
