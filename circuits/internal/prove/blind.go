package prove

import (
	"errors"
	"math/big"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
)

// blind turns the sums, which are a valid proof that hides nothing, into one that hides all. For random u and v:
//
//	A' = A/u    B' = u·(B + v·δ)    C' = C + v·A
//
// e(A', B') is e(A, B)·e(v·A, δ), so the proof still holds. A' and B' are uniform and independent whatever the witness,
// and the verifier's equation then leaves one C'. Groth's own blinding has that same distribution, but needs B in G1 as well,
// which is one more multi-scalar multiplication.
func blind(s *sums, delta *bn254.G2Affine) (*groth16.Proof, error) {
	random := make(fr.Vector, 2)
	if err := random.SetRandom(); err != nil {
		return nil, err
	}
	if random[0].IsZero() || s.a.IsInfinity() {
		return nil, errors.New("the proof cannot be blinded") // about once in 2²⁵³ proofs
	}
	u, v := random[0].BigInt(new(big.Int)), random[1].BigInt(new(big.Int))

	var proof groth16.Proof
	proof.Ar.ScalarMultiplication(&s.a, random[0].Inverse(&random[0]).BigInt(new(big.Int)))
	proof.Bs.ScalarMultiplication(delta, v).Add(&proof.Bs, &s.b).ScalarMultiplication(&proof.Bs, u)
	proof.Krs.ScalarMultiplication(&s.a, v).Add(&proof.Krs, &s.c)
	return &proof, nil
}
