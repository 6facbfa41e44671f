#pragma once

#include "core/life/publish/LifeOptions.h"
#include "core/publish/BoardKind.h"

namespace stonecell {

const BoardKind &lifeKind();

/// One generation of a Life pattern.
class LifeContent final : public Content
{
public:
    explicit LifeContent(life::Pattern pattern, std::optional<life::BigRect> selection = {})
        : m_pattern(std::move(pattern)), m_selection(std::move(selection))
    {}

    const life::Pattern &pattern() const { return m_pattern; }
    /// The cells within `--crop X,Y,W,H` or the selection, where they lie; otherwise the whole pattern.
    Result<life::Pattern> chosenPart(const Options &options) const;

    const BoardKind &kind() const override { return lifeKind(); }
    const Format &nativeFormat() const override;
    QString theme(const Options &) const override { return m_pattern.theme; }
    QString language(const Options &) const override { return m_pattern.language; }
    Result<Page> page(const Options &options, Warnings &warnings, const Job &job) const override;
    Result<QStringList> descriptions(const Options &options, const Job &job) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    Result<std::optional<life::BigRect>> chosenSelection(const Options &options) const;

    life::Pattern m_pattern;
    std::optional<life::BigRect> m_selection;
};

} // namespace stonecell
