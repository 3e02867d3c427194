package verify

import (
	"math/big"

	"github.com/consensys/gnark-crypto/ecc/bn254"

	"github.com/niyam-ai/niyam/protocol"
)

// Snarkjs returns a receipt's key, public inputs and proof as the JSON values that snarkjs reads, by file name.
func Snarkjs(receipt *protocol.Receipt) (map[string]any, error) {
	key, err := ParseKey(receipt.VerifyingKey)
	if err != nil {
		return nil, err
	}
	proof, err := parseProof(receipt.Batch.Proof)
	if err != nil {
		return nil, err
	}
	inputs, err := receipt.Batch.Statement.PublicInputs()
	if err != nil {
		return nil, err
	}
	var inputPoints [][]string
	for _, p := range key.vk.G1.K {
		inputPoints = append(inputPoints, projectiveG1(p))
	}
	return map[string]any{
		"verification_key.json": map[string]any{
			"protocol": "groth16", "curve": "bn128", "nPublic": publicInputs, "IC": inputPoints,
			"vk_alpha_1": projectiveG1(key.vk.G1.Alpha), "vk_beta_2": projectiveG2(key.vk.G2.Beta),
			"vk_gamma_2": projectiveG2(key.vk.G2.Gamma), "vk_delta_2": projectiveG2(key.vk.G2.Delta),
		},
		"public.json": decimals(&inputs.Alpha, &inputs.Beta, &inputs.Gamma),
		"proof.json": map[string]any{
			"protocol": "groth16", "curve": "bn128",
			"pi_a": projectiveG1(proof.Ar), "pi_b": projectiveG2(proof.Bs), "pi_c": projectiveG1(proof.Krs),
		},
	}, nil
}

func projectiveG1(p bn254.G1Affine) []string { return append(decimals(&p.X, &p.Y), "1") }

// projectiveG2 puts the real part first, where the EVM has it second.
func projectiveG2(p bn254.G2Affine) [][]string {
	return [][]string{decimals(&p.X.A0, &p.X.A1), decimals(&p.Y.A0, &p.Y.A1), {"1", "0"}}
}

// decimals avoids an element's own String, which writes those near the modulus as negative.
func decimals(elements ...interface{ BigInt(*big.Int) *big.Int }) (texts []string) {
	for _, element := range elements {
		texts = append(texts, element.BigInt(new(big.Int)).String())
	}
	return texts
}
