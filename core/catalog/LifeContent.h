#pragma once

#include "core/catalog/BoardKind.h"
#include "core/life/Pattern.h"

namespace stonecell {

const BoardKind &lifeKind();

/// One generation of a Life pattern.
class LifeContent final : public Content
{
public:
    explicit LifeContent(life::Pattern pattern) : m_pattern(std::move(pattern)) {}

    const life::Pattern &pattern() const { return m_pattern; }

    const BoardKind &kind() const override { return lifeKind(); }
    const Format &nativeFormat() const override;
    QString theme(const Options &) const override { return m_pattern.theme; }
    Result<Publication> publication(const Options &options) const override;
    Result<QStringList> descriptions(const Options &options) const override;
    Result<QJsonObject> facts(const Options &options) const override;

private:
    life::Pattern m_pattern;
};

} // namespace stonecell
