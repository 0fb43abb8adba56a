#pragma once

#include <cstdint>
#include <span>

#include "network/matrix.hpp"

/// The loops in which training spends its time. They know nothing of networks.
namespace lab {

/// out += a b
void addProduct(Matrix& out, const Matrix& a, const Matrix& b);
void addProduct(Matrix& out, const SparseMatrix& a, const Matrix& b);

/// out += aᵀ b
void addTransposedProduct(Matrix& out, const Matrix& a, const Matrix& b);

/// out = a bᵀ, but only where `wanted` has an entry. The rest of `out` is left as it is.
void productWhere(Matrix& out, const Matrix& a, const Matrix& b, const SparseMatrix& wanted);

/// The entries of `a` that are above 0.
void keepPositive(SparseMatrix& out, const Matrix& a);

/// Turns each row z into scale × softmax(z), right to about six digits. Returns the sum of each row's ln Σ exp z.
double scaledSoftmax(Matrix& a, float scale);

/// a −= share × a
void shrink(Matrix& a, float share);

/// `out` must already have the transposed shape.
void transpose(Matrix& out, const Matrix& a);
void transpose(SparseMatrix& out, const SparseMatrix& a, std::size_t columns);

/// The chosen rows of a table of bytes, scaled to run from 0 to 1. `columns` must be a multiple of 16.
void gather(SparseMatrix& out, std::span<const std::uint8_t> table, std::size_t columns,
            std::span<const std::uint32_t> rows);

}  // namespace lab
