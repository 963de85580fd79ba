#pragma once

#include "core/figure/parts.h"

#include <random>
#include <sstream>

namespace nearside::testing {

/// Participants whose ids are their names.
inline SequenceBody sequenceOf(std::initializer_list<std::string_view> names, std::vector<SequenceStep> steps = {})
{
    SequenceBody sequence{.steps = std::move(steps)};
    for (const std::string_view name : names)
        sequence.participants.push_back({Id(name), Label::plain(name)});
    sequence.normalise();
    return sequence;
}

inline SequenceStep makeStep(StepKind kind, Id from = {}, Id to = {}, std::string_view text = {})
{
    return {.kind = kind, .from = std::move(from), .to = std::move(to), .label = Label::plain(text)};
}

inline Element makeSequence(SequenceBody sequence, const Style& style = {})
{
    Element element{"sequence", Shared(std::move(sequence)), style};
    fitToParts(element);
    return element;
}

inline constexpr std::string_view signsOfSteps = "><~=[]"; ///< By `StepKind`.

/// A sequence of a, b and c. "a>b" is a call from a to b, "a<b" a reply from a to b, "a~b" is asynchronous and "a=b" is
/// a note. "a[a" and "a]a" are the ends of a bar. A "+" after it activates and a "-" deactivates. The lines of frames
/// go by their names.
inline SequenceBody scripted(const std::string& script)
{
    std::vector<SequenceStep> steps;
    std::istringstream words(script);
    for (std::string word; words >> word;) {
        if (const std::optional<StepKind> kind = valueNamed<StepKind>(word)) {
            steps.push_back(makeStep(*kind));
            continue;
        }
        steps.push_back(makeStep(StepKind(signsOfSteps.find(word[1])), {word[0]}, {word[2]}, word.substr(0, 3)));
        steps.back().activates = word.ends_with('+');
        steps.back().deactivates = word.ends_with('-');
    }
    return sequenceOf({"a", "b", "c"}, std::move(steps));
}

/// The participants' names, with those of each box in square brackets.
inline std::string boxingOf(const SequenceBody& sequence)
{
    std::string names;
    Id open;
    for (const Participant& participant : sequence.participants) {
        if (participant.box != open)
            names += std::string(open.empty() ? "" : "]") + (participant.box.empty() ? "" : "[");
        open = participant.box;
        names += participant.label.empty() ? "?" : participant.label.text();
    }
    return open.empty() ? names : names + ']';
}

inline std::string scriptOf(const SequenceBody& sequence)
{
    const auto nameOfParticipant = [&](const Id& id) {
        return sequence.labelOfPart(sequence.indexOfParticipant(id).value()).text();
    };
    std::string script;
    for (const SequenceStep& step : sequence.steps) {
        script += script.empty() ? "" : " ";
        if (!step.hasParticipants()) {
            script += nameOf(step.kind);
            continue;
        }
        script += nameOfParticipant(step.from) + signsOfSteps[static_cast<std::size_t>(step.kind)];
        script += nameOfParticipant(step.to) + (step.activates ? "+" : "") + (step.deactivates ? "-" : "");
    }
    return script;
}

/// The chances that `randomSequence` takes.
struct SequenceDice {
    std::mt19937& random;

    bool oneIn(unsigned count) { return random() % count == 0; }
    Color colour() { return oneIn(2) ? Color{} : Color::rgb(random() % 0x1000000); }

    Label words()
    {
        std::string text;
        const std::size_t limit = oneIn(8) ? 20 : 4;
        for (std::size_t count = random() % limit; count > 0; --count) {
            text += text.empty() ? "" : oneIn(6) ? "\n" : " ";
            const char letter = "Wiaxm"[random() % 5];
            text.append(1 + random() % 9, letter);
        }
        return Label::plain(text);
    }

    void addBoxes(SequenceBody& sequence)
    {
        for (std::size_t index = 0; index < sequence.participants.size(); ++index) {
            if (oneIn(6))
                sequence.boxes.push_back({"b" + std::to_string(index), words(), colour()});
            else if (index == 0 || sequence.participants[index - 1].box.empty() || oneIn(2))
                continue;
            sequence.participants[index].box = sequence.boxes.back().id;
        }
    }
};

/// Anything that a file may hold, whether or not it makes sense.
inline SequenceBody randomSequence(std::mt19937& random, std::size_t mostSteps = 30)
{
    SequenceDice dice{random};
    SequenceBody sequence{.frame = {30, -20}, .numbered = dice.oneIn(2)};
    for (std::size_t count = 1 + random() % 6; count > 0; --count)
        sequence.participants.push_back({"p" + std::to_string(count), dice.words(), dice.oneIn(4)});
    dice.addBoxes(sequence);
    const auto anyone = [&] { return sequence.participants[random() % sequence.participants.size()].id; };
    int depth = 0;
    for (std::size_t count = random() % (mostSteps + 1); count > 0; --count) {
        const std::size_t kinds = dice.oneIn(2) ? 4 : namesOf(StepKind{}).size();
        SequenceStep step{.kind = valuesOf<StepKind>()[random() % kinds], .label = dice.words()};
        if (depth > 0 && dice.oneIn(5))
            step.kind = StepKind::End;
        if (!step.canHaveText())
            step.label = {};
        if (step.kind == StepKind::Shade)
            step.fill = dice.colour();
        if (depth == 0 && step.kind >= StepKind::Else)
            continue;
        depth += step.opensFrame() ? 1 : step.kind == StepKind::End ? -1 : 0;
        if (step.hasParticipants()) {
            step.from = anyone();
            step.to = step.isEndOfBar() ? step.from : anyone();
            step.side = valuesOf<NoteSide>()[random() % 3];
            step.activates = dice.oneIn(3);
            step.deactivates = dice.oneIn(3);
            step.creates = dice.oneIn(4);
            step.destroys = dice.oneIn(8);
            step.destroysSender = dice.oneIn(12);
            step.head = dice.oneIn(3) ? valuesOf<MessageHead>()[random() % 5] : MessageHead::Usual;
        }
        sequence.steps.push_back(std::move(step));
    }
    sequence.steps.resize(sequence.steps.size() + depth, {.kind = StepKind::End});
    sequence.normalise();
    return sequence;
}

} // namespace nearside::testing
