#pragma once

#include "core/backgammon/Diagram.h"
#include "core/publish/BoardKind.h"

namespace stonecell {

const BoardKind &backgammonKind();

/// How a position is turned, and what it tells.
struct BackgammonOptions
{
    enum class Seat { Bottom, Top, Roller };

    std::optional<bool> homeIsLeft;
    std::optional<Seat> seenFrom;
    std::optional<QString> arrows; ///< as moves, whose points are those of whoever is on roll
    bool hasAnalysis = true;
    bool isProblem = false;
};

/// One backgammon diagram.
class BackgammonContent final : public Content
{
public:
    explicit BackgammonContent(backgammon::Diagram diagram) : m_diagram(std::move(diagram)) {}

    const backgammon::Diagram &diagram() const { return m_diagram; }
    /// With whatever the options say instead.
    Result<backgammon::Diagram> diagram(const Options &options) const;

    const BoardKind &kind() const override { return backgammonKind(); }
    const Format &nativeFormat() const override { return kind().formats.first(); }
    QString theme(const Options &) const override { return m_diagram.theme; }
    QString language(const Options &) const override { return m_diagram.language; }
    Result<Page> page(const Options &options, Warnings &warnings, const Job &job) const override;
    Result<QStringList> descriptions(const Options &options, const Job &job) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    backgammon::Diagram m_diagram;
};

} // namespace stonecell
