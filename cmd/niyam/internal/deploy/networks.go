package deploy

import "github.com/ethereum/go-ethereum/common"

// Network is what is known of a public chain.
type Network struct {
	Explorer string
	USDC     common.Address // Circle's
}

// Networks has Sepolia and Base Sepolia, by chain id.
var Networks = map[uint64]Network{
	11155111: {"https://sepolia.etherscan.io", common.HexToAddress("0x1c7D4B196Cb0C7B01d743Fbc6116a902379C7238")},
	84532:    {"https://sepolia.basescan.org", common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e")},
}
